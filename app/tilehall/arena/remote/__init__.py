"""Plays bots on a server, through its client."""
