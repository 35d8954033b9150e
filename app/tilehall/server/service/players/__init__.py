"""Registered players: their keys, and the turns that await them."""
