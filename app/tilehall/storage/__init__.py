"""SQL: the append-only log of every game, on SQLite or PostgreSQL."""
