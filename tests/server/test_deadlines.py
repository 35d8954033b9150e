"""What delays do to a deadline, in seconds."""

import pytest

from tilehall.server.service.clocks.delays import fair_deadline
from tilehall.server.storage.clocks import Delay

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize(
    ("clock", "delays", "deadline"),
    [
        (60, [(10, 15, "outage")], 65),
        (7, [(2, 4, "outage")], 14),
        (7, [(-9, -1, "outage"), (8, 20, "outage")], 7),
        (60, [(-9, 2, "outage")], 62),
        (60, [(10, 15, "outage"), (12, 17, "outage"), (11, 13, "slow")], 67),
        (3, [(0, 2, "slow")], 5),
        (3, [(1, 2, "slow"), (3, 5, "slow"), (6, 9, "slow")], 6),
        (1, [(second, second + 1, "slow") for second in range(100)], 11),
        (1, [(8 * n, 8 * n + 3, "outage") for n in range(100)], 32),
        (1, [(0, end, "outage") for end in range(1, 9)], 18),
        (3, [(-2, 1, "held"), (-2, 4, "held"), (5, 30, "held")], 7),
        (3, [(1, 30, "held")], 3),
    ],
)
def test_a_seat_keeps_what_it_had_left_within_bounds(clock, delays, deadline):
    in_ms = [Delay(started * 1000, ended * 1000, kind) for started, ended, kind in delays]
    assert fair_deadline(0, clock * 1000, in_ms) == deadline * 1000
