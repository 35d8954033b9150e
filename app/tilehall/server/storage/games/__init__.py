"""The append-only log of every game, and what is indexed from it."""
