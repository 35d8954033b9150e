"""Schedules, standings, intervals, the sequential test and ratings. It is pure: no I/O and no clock."""
