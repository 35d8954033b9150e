"""Runs a user's bot as a process. Every Python bot imports this package, so it imports nothing itself."""
