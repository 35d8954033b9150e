"""A small, fast generator for playouts. It is not secure: deals come from `chance`."""

from typing import Final

from librt.strings import read_u64_le
from librt.vecs import vec
from mypy_extensions import i64

# i64 wraps only when compiled. Masking gives the same numbers either way.
MASK: Final = (1 << 62) - 1
MULTIPLIER: Final = 6364136223846793005 & MASK
INCREMENT: Final = 1442695040888963407


def scrambled(seed: i64) -> i64:
    """Mixes the bits of a seed, so that neighbouring seeds give unrelated generators."""
    for _ in range(3):
        seed = ((seed ^ seed >> 31) * MULTIPLIER + INCREMENT) & MASK
    return seed


def order_of(words: bytes) -> vec[i64]:
    """The indexes of up to 256 random 64-bit words, sorted by the top 53 bits. Equals keep their order."""
    count: i64 = len(words) // 8
    keys = vec[i64]([i64(read_u64_le(words, 8 * index) >> 11) << 8 | index for index in range(count)])
    # Placed by its top seven bits, a random key is at most a step or two from where it belongs.
    ends = vec[i64]([0] * 129)
    for key in keys:
        ends[(key >> 54) + 1] += 1
    for bucket in range(i64(128)):
        ends[bucket + 1] += ends[bucket]
    ordered = vec[i64]([-1] * count)
    for key in keys:
        place = ends[key >> 54]
        ends[key >> 54] += 1
        while place and ordered[place - 1] > key:
            ordered[place] = ordered[place - 1]
            place -= 1
        ordered[place] = key
    return vec[i64]([key & 255 for key in ordered])


class Rng:
    def __init__(self, seed: i64) -> None:
        self.state: i64 = seed & MASK

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound - 1`, for a bound up to 2**30."""
        self.state = (self.state * MULTIPLIER + INCREMENT) & MASK
        return ((self.state >> 30) * bound) >> 32

    def seed(self) -> i64:
        """The seed of another generator."""
        return self.below(1 << 30) << 30 | self.below(1 << 30)

    def shuffle(self, items: vec[i64], start: i64, stop: i64) -> None:
        for index in range(start, stop - 1):
            other = index + self.below(stop - index)
            items[index], items[other] = items[other], items[index]


class Forgetful(Rng):
    """Sorts before it shuffles, so that not even a known seed betrays where the items lay."""

    def shuffle(self, items: vec[i64], start: i64, stop: i64) -> None:
        for index in range(start + 1, stop):
            item = items[index]
            place = index
            while place > start and items[place - 1] > item:
                items[place] = items[place - 1]
                place -= 1
            items[place] = item
        super().shuffle(items, start, stop)
