"""Splits entrants into groups in which every pair meets about equally often."""

import math
import random
from itertools import combinations, permutations

Group = list[int]

# No formula gives the best groups for every size, so these bound a search for them.
SWAPS_TRIED = 60_000
OFFSETS_TRIED = 30


def groups_for(entrants: int, size: int, each: int) -> list[Group]:
    """Groups in rounds, with every entrant in `each` of them. `size` must divide `entrants * each`."""
    repeats, rest = divmod(each, math.comb(entrants - 1, size - 1))
    groups = _in_rounds(_every_group(entrants, size), entrants) * repeats if repeats else []
    partial = _shifted_groups(entrants, size, rest // size)
    meetings = [[0] * entrants for _ in range(entrants)]
    for group in partial:
        _count_meetings(meetings, group)
    partial += _least_met_groups(meetings, size, rest % size)
    _even_out_meetings(partial, meetings)
    return groups + _in_rounds(partial, entrants)


def _every_group(entrants: int, size: int) -> list[Group]:
    """Pairs come in the order of the circle method, which needs the fewest rounds."""
    circle = entrants - 1 + entrants % 2

    def round_of(group: Group) -> int:
        return sum(group[0] if entrant == circle else entrant for entrant in group) % circle

    return sorted(map(list, combinations(range(entrants), size)), key=round_of)


def _shifted_groups(entrants: int, size: int, patterns: int) -> list[Group]:
    """Each pattern of offsets, laid at every entrant. Pairs then meet as often as their distance occurs."""
    uses = [0] * entrants
    groups = []
    for _ in range(patterns):
        offsets = [0]
        while len(offsets) < size:
            free = [offset for offset in range(entrants) if offset not in offsets]
            uses_from = [uses[-offset:] + uses[:-offset] for offset in offsets]
            free.sort(key=list(map(sum, zip(*uses_from, strict=True))).__getitem__)
            best = min(free[:OFFSETS_TRIED], key=lambda offset: _added_squares(uses, offsets, offset))
            for distance in _distances(offsets, best, entrants):
                uses[distance] += 1
            offsets.append(best)
        groups += [[(first + offset) % entrants for offset in offsets] for first in range(entrants)]
    return groups


def _distances(offsets: list[int], new: int, entrants: int) -> list[int]:
    return [distance % entrants for old in offsets for distance in (new - old, old - new)]


def _added_squares(uses: list[int], offsets: list[int], new: int) -> int:
    distances = _distances(offsets, new, len(uses))
    return sum(2 * uses[distance] + distances.count(distance) for distance in distances)


def _count_meetings(meetings: list[list[int]], group: Group) -> None:
    for one, other in permutations(group, 2):
        meetings[one][other] += 1


def _least_met_groups(meetings: list[list[int]], size: int, each: int) -> list[Group]:
    entrants = len(meetings)
    games_left = [each] * entrants
    groups = []
    for _ in range(entrants * each // size):
        group = [games_left.index(max(games_left))]
        # Shifted pairs leave the entrant half way round for last, so that one is tried first.
        others = [(group[0] + entrants // 2 + step) % entrants for step in range(entrants)]
        others.remove(group[0])
        met = meetings[group[0]]
        while len(group) < size:
            group.append(min(others, key=lambda other: (-games_left[other], met[other])))
            others.remove(group[-1])
            met = [sum(counts) for counts in zip(met, meetings[group[-1]], strict=True)]
        for entrant in group:
            games_left[entrant] -= 1
        _count_meetings(meetings, group)
        groups.append(group)
    return groups


def _even_out_meetings(groups: list[Group], meetings: list[list[int]]) -> None:
    """Swap entrants between groups wherever that does not raise the sum of the meetings' squares."""
    counts = [count for entrant, row in enumerate(meetings) for count in row[:entrant]]
    fewest, with_one_more = divmod(sum(counts), len(counts))
    least_squares = len(counts) * fewest**2 + with_one_more * (2 * fewest + 1)
    excess = sum(count**2 for count in counts) - least_squares
    # Of its methods, only `random` gives the same numbers in every version of Python.
    draw = random.Random(0).random
    for _ in range(SWAPS_TRIED):
        if not excess:
            return
        first, second = groups[int(draw() * len(groups))], groups[int(draw() * len(groups))]
        one, other = first[int(draw() * len(first))], second[int(draw() * len(second))]
        if one in second or other in first:
            continue
        changes = [(mate, 1) for mate in second if mate != other and mate not in first]
        changes += [(mate, -1) for mate in first if mate != one and mate not in second]
        added = 2 * sum(sign * (meetings[one][mate] - meetings[other][mate]) + 1 for mate, sign in changes)
        if added <= 0:
            excess += added
            first[first.index(one)], second[second.index(other)] = other, one
            for mate, sign in changes:
                meetings[one][mate] = meetings[mate][one] = meetings[one][mate] + sign
                meetings[other][mate] = meetings[mate][other] = meetings[other][mate] - sign


def _in_rounds(groups: list[Group], entrants: int) -> list[Group]:
    """Each group goes into the first round in which all its entrants are free."""
    busy_bits = [0] * entrants
    rounds = []
    for group in groups:
        busy = 0
        for entrant in group:
            busy |= busy_bits[entrant]
        first_free = ~busy & (busy + 1)
        for entrant in group:
            busy_bits[entrant] |= first_free
        rounds.append(first_free.bit_length())
    return [groups[index] for index in sorted(range(len(groups)), key=rounds.__getitem__)]
