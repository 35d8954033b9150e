"""Who plays whom in a tournament, in what order and in which seats."""

import math
from collections import deque
from collections.abc import Sequence

from tilehall.common.competition.grouping import groups_for


def games_planned(entrants: int, seats: int, games_each: int) -> int:
    """The number of games in the schedule. Raises `ValueError` if the numbers make none."""
    if seats < 2:
        raise ValueError(f"a game has at least 2 seats, not {seats}")
    if entrants < seats:
        raise ValueError(f"games of {seats} seats need at least {seats} entrants, not {entrants}")
    if games_each < 1:
        raise ValueError(f"each entrant plays at least one game, not {games_each}")
    step = seats // math.gcd(entrants, seats)
    return entrants * math.ceil(games_each / step) * step // seats


def schedule(entrants: int, seats: int, games_each: int) -> list[tuple[int, ...]]:
    """Each game's entrants by seat, round after round. The same numbers always give the same games.

    Everybody plays `games_each` times, or the next number that fills every seat, and takes no seat twice
    more than another. With two seats, no pair meets twice more than another. With more, meetings are as
    even as a bounded search makes them. Raises `ValueError` as `games_planned` does.
    """
    each = games_planned(entrants, seats, games_each) * seats // entrants
    games = [
        [*group[number % seats :], *group[: number % seats]]
        for number, group in enumerate(groups_for(entrants, seats, each))
    ]
    _even_out_seats(games, entrants, seats)
    return list(map(tuple, games))


def _even_out_seats(games: list[list[int]], entrants: int, seats: int) -> None:
    games_in: list[list[dict[int, None]]] = [[{} for _ in range(seats)] for _ in range(entrants)]
    for number, game in enumerate(games):
        for seat, entrant in enumerate(game):
            games_in[entrant][seat][number] = None
    unchecked = deque(range(entrants))
    while unchecked:
        entrant = unchecked.popleft()
        counts = list(map(len, games_in[entrant]))
        if max(counts) - min(counts) > 1:
            often, seldom = counts.index(max(counts)), counts.index(min(counts))
            unchecked += [entrant, _swap_seats(games, games_in, entrant, often, seldom)]


def _swap_seats(
    games: list[list[int]], games_in: Sequence[list[dict[int, None]]], entrant: int, often: int, seldom: int
) -> int:
    """Swap two seats in game after game until an entrant is no worse off for it. Returns that entrant."""
    while True:
        number = next(iter(games_in[entrant][often]))
        game = games[number]
        other = game[seldom]
        game[often], game[seldom] = other, entrant
        del games_in[entrant][often][number], games_in[other][seldom][number]
        games_in[entrant][seldom][number] = games_in[other][often][number] = None
        entrant = other
        if len(games_in[other][often]) <= len(games_in[other][seldom]) + 1:
            return other
