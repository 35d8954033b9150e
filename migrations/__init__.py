"""Alembic migrations. A version's file name starts with its revision: four digits that count up."""
