"""Plays a bot on a server."""
