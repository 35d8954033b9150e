"""The Tilehall server and command line."""

__version__ = "0.4.0"
