"""The rated ladder: who plays whom, and what the results do to ratings."""
