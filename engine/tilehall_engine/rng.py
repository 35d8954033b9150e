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


def sorted_by_words(items: list[str], words: bytes) -> list[str]:
    """Sorts by 53 bits of a random 64-bit word for each item, and keeps the order of equals."""
    # Each key ends in its index. With so few items, counting the smaller keys is quicker than any sort.
    keys = vec[i64](
        [i64(read_u64_le(words, 8 * index) >> 11) << 8 | index for index in range(i64(len(items)))]
    )
    ordered = items.copy()
    for key in keys:
        place: i64 = 0
        for other in keys:
            place -= (other - key) >> 63
        ordered[place] = items[key & 255]
    return ordered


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
