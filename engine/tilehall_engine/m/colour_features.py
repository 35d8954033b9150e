"""The features of a seat's colours in M: how they rank, how much of each is left, and who else wants it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bitset import has_any, lowest, only, without
from tilehall_engine.features import FeatureSpace, RowList
from tilehall_engine.m.forecast import SURE, Forecast
from tilehall_engine.m.outlook import Outlook, phase_of, tens, turns_left
from tilehall_engine.m.rules import COLOURS, M, colour_of

SPACE: Final[FeatureSpace] = FeatureSpace()
# A seat's totals, from the highest to the lowest, and the gaps between them.
TOTAL: Final = SPACE.feature(place=COLOURS, tens=30)
TOP_GAPS: Final = SPACE.feature(first_to_second=10, second_to_third=13, phase=4)
MIDDLE_GAPS: Final = SPACE.feature(second_to_third=13, third_to_fourth=10, phase=4)
LOW_GAPS: Final = SPACE.feature(second_to_fourth=13, second_to_fifth=13, phase=4)
COLOUR: Final = SPACE.feature(rank=9, unseen=10, keen_rivals=3, phase=4)
SUPPLY: Final = SPACE.feature(lead=19, unseen=12, stage=8)
NEXT_TAKE: Final = SPACE.feature(rank=9, value=12, phase=4)
# Seats take in a fixed order, so it matters much where a rival for a colour sits.
RIVALRY: Final = SPACE.feature(rank=6, rivals_rank=6, to_come=5, rivals_place=4, takes_left=2)
KEEN_RANK: Final = 5


class ColourDescriber:
    def __init__(self, outlook: Outlook, forecast: Forecast) -> None:
        self.outlook: Final = outlook
        self.forecast: Final = forecast
        self.unseen_tens: Final = vec[i64]([0] * COLOURS)
        self.to_come: Final = vec[i64]([0] * COLOURS)
        self.keen_seats: Final = vec[i64]([0] * COLOURS)
        self.sorted_totals: Final = vec[i64]([0] * COLOURS)

    def survey(self, state: M) -> None:
        outlook = self.outlook
        for colour in range(i64(COLOURS)):
            self.unseen_tens[colour] = self.keen_seats[colour] = 0
            for seat in range(state.seats):
                self.keen_seats[colour] += 1 if outlook.rank(seat, colour) >= KEEN_RANK else 0
        unseen = outlook.unseen
        while has_any(unseen):
            tile = lowest(unseen)
            unseen = without(unseen, only(tile))
            self.unseen_tens[colour_of(tile)] += tens(tile)
        turns = turns_left(state)
        for colour in range(i64(COLOURS)):
            self.to_come[colour] = min(self.unseen_tens[colour] * turns // (5 * outlook.unseen_count), i64(4))

    def describe(self, state: M, seat: i64, turns: i64, rows: RowList) -> None:
        phase = phase_of(turns)
        self._describe_totals(state, seat, phase, rows)
        for colour in range(i64(COLOURS)):
            rank = self.outlook.rank(seat, colour)
            unseen = self.unseen_tens[colour]
            keen_rivals = min(self.keen_seats[colour] - (1 if rank >= KEEN_RANK else 0), i64(2))
            rows.add(COLOUR.row(rank, min(unseen // 4, i64(9)), keen_rivals, phase))
            lead = max(i64(-9), min(self.outlook.leads[seat * COLOURS + colour], i64(9)))
            rows.add(SUPPLY.row(lead + 9, min(3 * unseen // 10, i64(11)), min(turns // 2, i64(7))))
            taken = (5 * self.forecast.tens_taken[seat * COLOURS + colour] + SURE // 2) // SURE
            if taken:
                rows.add(NEXT_TAKE.row(rank, min(taken, i64(12)) - 1, phase))
            self._describe_rivalries(state, seat, colour, rows)

    def _describe_totals(self, state: M, seat: i64, phase: i64, rows: RowList) -> None:
        totals = self.sorted_totals
        for colour in range(i64(COLOURS)):
            total = state.totals[seat * COLOURS + colour] // 10
            place = colour
            while place and totals[place - 1] < total:
                totals[place] = totals[place - 1]
                place -= 1
            totals[place] = total
        for place in range(i64(COLOURS)):
            rows.add(TOTAL.row(place, min(totals[place], i64(29))))
        second = totals[1]
        margin = min(second - totals[2], i64(12))
        rows.add(TOP_GAPS.row(min(totals[0] - second, i64(9)), margin, phase))
        rows.add(MIDDLE_GAPS.row(margin, min(totals[2] - totals[3], i64(9)), phase))
        rows.add(LOW_GAPS.row(min(second - totals[3], i64(12)), min(second - totals[4], i64(12)), phase))

    def _describe_rivalries(self, state: M, seat: i64, colour: i64, rows: RowList) -> None:
        rank = 2 * self.outlook.rank(seat, colour) // 3
        takes_left: i64 = 1 if state.take_step == 1 else 0
        rival = seat
        for step in range(1, state.seats):
            rival = rival + 1 if rival + 1 < state.seats else 0
            place: i64 = 3 if step == state.seats - 1 else min(step - 1, i64(2))
            rivals_rank = 2 * self.outlook.rank(rival, colour) // 3
            rows.add(RIVALRY.row(rank, rivals_rank, self.to_come[colour], place, takes_left))
