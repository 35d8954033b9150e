"""Climb, a game for the tests. A seat plays its three tiles in any order, each for its value × the round.

`test_third_game.py` copies this folder into an engine, where it is `tilehall_engine.climb`.
"""
