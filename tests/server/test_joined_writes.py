import asyncio
from unittest.mock import Mock, call

import pytest

from tilehall.server.joined_writes import LONGEST_JOINED, JoinedWrites

HEAD = b"HTTP/1.1 200 OK\r\n\r\n"


def calls_after(use, gone=False):
    transport = Mock(is_closing=lambda: gone)

    async def run():
        use(JoinedWrites(transport, asyncio.get_running_loop()))
        await asyncio.sleep(0)

    asyncio.run(run())
    return transport.mock_calls


def test_a_head_goes_out_with_the_start_of_its_body():
    parts = [b"HTTP/1.1 100 Continue\r\n\r\n", HEAD, b"one", b"two"]
    calls = calls_after(lambda joined: [joined.write(part) for part in parts])
    assert calls == [call.write(parts[0]), call.write(HEAD + b"one"), call.write(b"two")]


def test_a_long_body_follows_its_head_uncopied():
    body = bytes(LONGEST_JOINED + 1)
    calls = calls_after(lambda joined: (joined.write(HEAD), joined.write(body)))
    assert calls == [call.write(HEAD), call.write(body)]


def test_a_head_does_not_wait_for_a_body_that_is_slow_or_never_comes():
    assert calls_after(lambda joined: joined.write(HEAD)) == [call.write(HEAD)]
    assert calls_after(lambda joined: joined.write(HEAD), gone=True) == []


@pytest.mark.parametrize("ending", ["close", "write_eof"])
def test_a_head_goes_out_before_the_connection_ends(ending):
    calls = calls_after(lambda joined: (joined.write(HEAD), getattr(joined, ending)()))
    assert calls == [call.write(HEAD), getattr(call, ending)()]
