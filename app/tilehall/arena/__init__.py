"""Users' bots, and local matches between bots. Start with `tilehall.arena.match.run_match`."""

# Every Python bot's process imports this package, so it imports nothing itself.
