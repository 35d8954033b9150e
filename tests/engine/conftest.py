import pytest

from tilehall_engine.registry import GAMES


@pytest.fixture
def quick_search(monkeypatch):
    """The same search on a budget that the uncompiled engine can afford many times over."""
    for description in GAMES.values():
        for purpose, effort in description.efforts.items():
            small = effort._replace(shortlist=3, finalists=2, budget=1, horizon=1, care=min(effort.care, 2))
            monkeypatch.setitem(description.efforts, purpose, small)
