"""Pictures of a table. `table.py` lays one out, and each game's `Artist` draws its board and tiles."""
