"""Deals and bots' randomness, drawn from one secret so that a seed repeats on every machine."""

import hashlib
import secrets
from operator import index
from typing import SupportsIndex

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.errors import InvalidRequest
from tilehall_engine.rng import Rng, order_of, scrambled

MAX_SEED = 2**53 - 1


def _checked_seed(seed: SupportsIndex) -> int:
    try:
        if 0 <= (number := index(seed)) <= MAX_SEED:
            return number
    except TypeError:
        pass
    raise InvalidRequest(f"a seed is an integer from 0 to {MAX_SEED}", "seed")


def new_secret(seed: SupportsIndex | None = None) -> bytes:
    """The secret that a seed stands for, or one from the operating system."""
    if seed is None:
        return secrets.token_bytes(32)
    return hashlib.sha256(b"tilehall seed %d" % _checked_seed(seed)).digest()


def _words(secret: bytes, purpose: str, count: int) -> bytes:
    return hashlib.shake_256(secret + purpose.encode()).digest(8 * count)


def permutation(count: int, secret: bytes, purpose: str) -> vec[i64]:
    """The numbers below `count`, in an order that no part of it betrays without the secret."""
    return order_of(_words(secret, purpose, count))


def rng_at(secret: bytes, ply: int) -> Rng:
    """A generator for one ply. What it chooses reveals neither the secret nor another ply's generator."""
    return Rng(int.from_bytes(_words(secret, f"ply {ply}", 1), "little") >> 2)


def quick_rng(seed: SupportsIndex | None) -> Rng:
    """A generator that guards no secret. Hashing its seed would cost a third of a playout."""
    if seed is None:
        return Rng(secrets.randbits(62))
    return Rng(scrambled(_checked_seed(seed)))
