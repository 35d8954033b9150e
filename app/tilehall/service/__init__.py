"""Orchestration: between the routes, the referee and the store."""
