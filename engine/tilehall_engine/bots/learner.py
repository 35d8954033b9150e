"""Gradient descent on finer copies of a network's weights."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bots.network import LANE_BITS, LANES, LARGEST_WEIGHT, WEIGHT_BITS, WIDTH, WORDS, Network
from tilehall_engine.features import ROWS_PER_MOVE, UNIT, MoveList
from tilehall_engine.rng import Rng

# Rows are kept as pairs of 32-bit fixed-point weights. One step is added to them all, a pair at a time.
PAIRS: Final = WIDTH // 2
FINE_BITS: Final = 21
FINE: Final = 2097152.0
LARGEST_FINE: Final = LARGEST_WEIGHT << (FINE_BITS - WEIGHT_BITS)
FIRST_SPREAD: Final = 1 << (FINE_BITS - 7)
FIRST_OUTPUT: Final = 0.12
NO_UNITS: Final = vec[float]([0.0] * WIDTH)
# How fast each kind of weight learns, as multiples of the rate.
LINEAR_PACE: Final = 0.15
HIDDEN_PACE: Final = 16.0
OUTPUT_PACE: Final = 2.0
MOVE_PACE: Final = 50.0
SHARPNESS_PACE: Final = 20.0
# A move that is this much worse, in `UNIT`s, is wanted e times less often.
MOVE_TOLERANCE: Final = 0.06


def _unpair(pair: i64) -> tuple[i64, i64]:
    low = ((pair + 0x80000000) & 0xFFFFFFFF) - 0x80000000
    return low, (pair - low) >> 32


def _note_units(units: vec[float], unit: i64, pair: i64) -> None:
    low, high = _unpair(pair)
    units[unit] = float(low) / FINE
    units[unit + 1] = float(high) / FINE


def _pair(low: i64, high: i64) -> i64:
    return low + high * 0x100000000


def _rounded(number: float) -> i64:
    return i64(math.floor(number + 0.5))


def _softmax(logits: vec[float]) -> vec[float]:
    highest = logits[0]
    for logit in logits:
        highest = max(highest, logit)
    shares = vec[float]([math.exp(logit - highest) for logit in logits])
    total = 0.0
    for share in shares:
        total += share
    return vec[float]([share / total for share in shares])


class Part:
    """The rows and the output layer for a part of a seat's position, and the units that they last gave."""

    def __init__(self, rows: vec[i64], layer: i64) -> None:
        self.rows: Final = rows
        self.layer: Final = layer
        self.units: Final = NO_UNITS[:]


class Learner:
    def __init__(self, network: Network, rng: Rng, rare_pace: i64) -> None:
        self.network: Final = network
        self.rng = rng
        self.rate = 0.0
        self.rare_pace = rare_pace
        self.rows: Final = vec[i64]([0] * (len(network.rows) // WORDS * PAIRS))
        # How often each row was met. It gets its random start the first time, so the others stay at zero.
        self.met: Final = vec[i64]([0] * (len(network.rows) // WORDS))
        # A row that is met a quarter as often as the commonest learns twice as fast, up to `rare_pace`.
        self.paces: Final = vec[i64]([1] * len(self.met))
        self.outputs: Final = vec[float](
            [
                0.0 if index % WIDTH == 0 else FIRST_OUTPUT if index % 2 else -FIRST_OUTPUT
                for index in range(len(network.outputs))
            ]
        )
        self.move_weights: Final = vec[float]([0.0] * len(network.move_weights))
        self.sharpness = vec[float]([1.0] * len(network.sharpness))

    def gain(self, part: Part) -> float:
        """What `Network.gain` would give with the finer weights, in `UNIT`s."""
        weights, rows, units = self.rows, part.rows, part.units
        for row in rows:
            if not self.met[row]:
                self._start_row(row)
            self.met[row] += 1
        for pair in range(0, i64(PAIRS), 2):
            first = second = i64(0)
            for row in rows:
                first += weights[row * PAIRS + pair]
                second += weights[row * PAIRS + pair + 1]
            _note_units(units, 2 * pair, first)
            _note_units(units, 2 * pair + 2, second)
        gain = self.outputs[part.layer * WIDTH] + units[0]
        for unit in range(1, i64(WIDTH)):
            units[unit] = max(units[unit], 0.0)
            gain += units[unit] * self.outputs[part.layer * WIDTH + unit]
        return gain

    def _start_row(self, row: i64) -> None:
        for pair in range(i64(PAIRS)):
            low: i64 = self.rng.below(2 * FIRST_SPREAD) - FIRST_SPREAD if pair else 0
            self.rows[row * PAIRS + pair] = _pair(low, self.rng.below(2 * FIRST_SPREAD) - FIRST_SPREAD)

    def learn_gain(self, part: Part, error: float) -> None:
        """Move a part's gain by a little of the error. `gain` must have seen the part first."""
        weights, paces, rows = self.rows, self.paces, part.rows
        step = self.rate * error
        for pair in range(0, i64(PAIRS), 2):
            first = _pair(self._step(part, 2 * pair, step), self._step(part, 2 * pair + 1, step))
            second = _pair(self._step(part, 2 * pair + 2, step), self._step(part, 2 * pair + 3, step))
            for row in rows:
                weights[row * PAIRS + pair] += first * paces[row]
                weights[row * PAIRS + pair + 1] += second * paces[row]

    def _step(self, part: Part, unit: i64, step: float) -> i64:
        """Adjust a unit's output weight, and return the change for its weight in every row."""
        at = part.layer * WIDTH + unit
        if unit == 0:
            self.outputs[at] += OUTPUT_PACE * step
            return _rounded(step * LINEAR_PACE * FINE)
        if part.units[unit] == 0.0:
            return 0
        change = _rounded(step * HIDDEN_PACE * self.outputs[at] * FINE)
        self.outputs[at] += OUTPUT_PACE * step * part.units[unit]
        return change

    def learn_moves(self, listed: MoveList, indexes: vec[i64], leads: vec[i64]) -> None:
        """Teach the move weights to prefer, among some listed moves, those with the best leads."""
        scores = vec[float]([0.0] * len(indexes))
        for choice in range(len(indexes)):
            for at in range(indexes[choice] * ROWS_PER_MOVE, (indexes[choice] + 1) * ROWS_PER_MOVE):
                scores[choice] += self.move_weights[listed.rows[at]]
        given = _softmax(scores)
        wanted = _softmax(vec[float]([float(lead) / (MOVE_TOLERANCE * UNIT) for lead in leads]))
        for choice in range(len(indexes)):
            step = self.rate * MOVE_PACE * (wanted[choice] - given[choice])
            for at in range(indexes[choice] * ROWS_PER_MOVE, (indexes[choice] + 1) * ROWS_PER_MOVE):
                self.move_weights[listed.rows[at]] += step

    def win_chances(self, context: i64, merits: vec[float]) -> vec[float]:
        return _softmax(vec[float]([self.sharpness[context] * merit for merit in merits]))

    def learn_sharpness(self, context: i64, merits: vec[float], shares: vec[float]) -> None:
        """Fit the softmax of the expected merits to the shares of the win that the seats got."""
        chances = self.win_chances(context, merits)
        slope = 0.0
        for seat in range(len(shares)):
            slope += (shares[seat] - chances[seat]) * self.sharpness[context] * merits[seat]
        grown = self.sharpness[context] * math.exp(self.rate * SHARPNESS_PACE * slope)
        self.sharpness[context] = max(0.1, min(grown, 30.0))

    def publish(self) -> None:
        """Round the weights into the network."""
        network = self.network
        most = float(max(self.met))
        for row in range(len(self.met)):
            if self.met[row]:
                self.paces[row] = min(_rounded(math.sqrt(most / float(self.met[row]))), self.rare_pace)
                for word in range(row * WORDS, (row + 1) * WORDS):
                    low = self._coarse_pair(2 * word)
                    network.rows[word] = low + self._coarse_pair(2 * word + 1) * (1 << LANES // 2 * LANE_BITS)
        _round_into(network.outputs, self.outputs, UNIT)
        _round_into(network.move_weights, self.move_weights, 1 << WEIGHT_BITS)
        _round_into(network.sharpness, self.sharpness, 1 << WEIGHT_BITS)

    def _coarse_pair(self, at: i64) -> i64:
        """Two lanes of a network's word. A weight that outgrew its lane is cut back here too."""
        low, high = _unpair(self.rows[at])
        low = max(i64(-LARGEST_FINE), min(low, i64(LARGEST_FINE)))
        high = max(i64(-LARGEST_FINE), min(high, i64(LARGEST_FINE)))
        self.rows[at] = _pair(low, high)
        shift: i64 = FINE_BITS - WEIGHT_BITS
        half = i64(1) << (shift - 1)
        return ((low + half) >> shift) + ((high + half) >> shift) * (1 << LANE_BITS)


def _round_into(whole: vec[i64], fine: vec[float], scale: i64) -> None:
    for index in range(len(whole)):
        whole[index] = _rounded(fine[index] * float(scale))
