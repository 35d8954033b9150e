import asyncio
from types import SimpleNamespace

import pytest

from tests.server.test_storage import after, new_table
from tilehall.server.service.clocks.delays import Delays
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.service.fairness.identity import CALLER, Caller
from tilehall.server.service.fairness.limits import GAMES_READ_AT_ONCE, Limits
from tilehall.server.service.games.cache import GameCache
from tilehall.server.service.waiting import Topics
from tilehall.server.settings import Settings
from tilehall.server.storage.games.reading import Stored

pytestmark = pytest.mark.sqlite_only


def cache_over(store):
    return GameCache(Settings(), store, Limits(Settings()), Delays(SharedTime()), Topics())


def test_a_game_goes_back_for_a_restore_but_not_for_a_read_that_a_commit_overtook():
    async def scenario():
        start, reads = new_table("a"), []

        async def commit(_):
            return [1]

        def read(_):
            reads.append(asyncio.get_running_loop().create_future())
            return reads[-1]

        store = SimpleNamespace(generation=0, commit=commit, read=read)
        cache = cache_over(store)
        game = await cache.create(start)
        for has_moved_meanwhile, ply in ((True, 1), (False, 0)):
            store.generation += 1
            refresh = asyncio.create_task(cache.refresh(game))
            await asyncio.sleep(0)
            if has_moved_meanwhile:
                await cache.append(game, after(start, 1))
            reads[-1].set_result(Stored(1, start.header, []))
            await refresh
            assert game.current().ply == ply

    asyncio.run(scenario())


def test_one_clients_whole_games_are_read_a_few_at_a_time_and_anothers_between_them():
    async def scenario():
        calls = []

        async def read_many(reads):
            calls.append([read.game_id[0] for read in reads])
            await asyncio.sleep(0)
            return [Stored(None, None, [])] * len(reads)

        cache = cache_over(SimpleNamespace(generation=0, read_many=read_many))

        async def load(game_ids, client):
            CALLER.set(Caller(client))
            await cache.load(game_ids)

        busy = [load([f"b{page}x{game}" for game in range(100)], "busy") for page in range(5)]
        await asyncio.gather(*busy, load(["other"], "other"))
        return calls

    calls = asyncio.run(scenario())
    assert (max(map(len, calls)), sum(map(len, calls)), calls.index(["o"])) == (GAMES_READ_AT_ONCE, 501, 1)
