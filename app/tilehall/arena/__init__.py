"""Local matches and tournaments. Start with `tilehall.arena.match.run_match`."""
