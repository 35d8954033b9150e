"""A game's learned weights. All are integers, so they give the same answers on every machine.

A position's rows are summed into `WIDTH` units. The first counts as it is, the others only above zero, and
an output layer weighs them into the merit that a seat has yet to gain. Only the differences between the
seats' gains mean anything.
"""

import struct
import zlib
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.features import UNIT, Features, RowList
from tilehall_engine.state import State

WIDTH: Final = 32
# Four weights share a word, so one addition does the work of four. `MOST_ROWS` of them cannot overflow.
LANES: Final = 4
LANE_BITS: Final = 16
WORDS: Final = WIDTH // LANES
LARGEST_WEIGHT: Final = 127
# A row's weights and a move's are in 256ths. The output layers' are in `UNIT`ths.
WEIGHT_BITS: Final = 8


class Network:
    """Rows come in banks: for duels and for other games, each with and without a known hand."""

    def __init__(self, features: Features[State]) -> None:
        self.rows = vec[i64]([0] * (4 * features.position_rows * WORDS))
        # Two layers for each context, likewise. In place of the first unit's weight is a bias.
        self.outputs = vec[i64]([0] * (2 * features.contexts * WIDTH))
        self.move_weights = vec[i64]([0] * (2 * features.move_rows))
        # For each context, the log-odds of winning that a `UNIT` of lead is worth, in 256ths.
        self.sharpness = vec[i64]([1 << WEIGHT_BITS] * features.contexts)

    def gain(self, position: RowList, layer: i64) -> i64:
        weights = self.rows
        rows = position.rows
        a = b = c = d = e = f = g = h = i64(0)
        for index in range(position.count):
            at = rows[index] * WORDS
            a += weights[at]
            b += weights[at + 1]
            c += weights[at + 2]
            d += weights[at + 3]
            e += weights[at + 4]
            f += weights[at + 5]
            g += weights[at + 6]
            h += weights[at + 7]
        at = layer * WIDTH
        linear = _low_lane(a)
        total = (self.outputs[at] << WEIGHT_BITS) + linear * UNIT + self._weigh(a - linear, at)
        total += self._weigh(b, at + 4) + self._weigh(c, at + 8) + self._weigh(d, at + 12)
        total += self._weigh(e, at + 16) + self._weigh(f, at + 20) + self._weigh(g, at + 24)
        return (total + self._weigh(h, at + 28)) >> WEIGHT_BITS

    def _weigh(self, word: i64, at: i64) -> i64:
        total: i64 = 0
        for lane in range(i64(LANES)):
            unit = _low_lane(word)
            word = (word - unit) >> LANE_BITS
            total += (unit & ~(unit >> 63)) * self.outputs[at + lane]
        return total

    def _tables(self) -> list[vec[i64]]:
        return [self.rows, self.outputs, self.move_weights, self.sharpness]

    def to_bytes(self) -> bytes:
        words = [word for table in self._tables() for word in table]
        return zlib.compress(struct.pack(f"<{len(words)}q", *words), 9)

    def load(self, content: bytes) -> None:
        """The inverse of `to_bytes`. Raises `ValueError` for weights that were made for other features."""
        data = zlib.decompress(content)
        if len(data) != 8 * sum([len(table) for table in self._tables()]):
            raise ValueError("the weights do not fit the game's features: make new ones with tilehall train")
        words = struct.unpack(f"<{len(data) // 8}q", data)
        tables: list[vec[i64]] = []
        start = 0
        for table in self._tables():
            tables.append(vec[i64](words[start : start + len(table)]))
            start += len(table)
        self.rows, self.outputs, self.move_weights, self.sharpness = tables


def _low_lane(word: i64) -> i64:
    return ((word + 0x8000) & 0xFFFF) - 0x8000
