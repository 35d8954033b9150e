"""SQL, on SQLite or PostgreSQL. It knows no request and no response."""
