"""Tournaments: what organisers and entrants can do, and the upkeep that plays them out."""
