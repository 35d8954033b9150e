"""Blockers, by Kory Heath."""
