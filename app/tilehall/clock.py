import time


def now() -> int:
    """Unix time in milliseconds, as the referee counts it."""
    return time.time_ns() // 1_000_000
