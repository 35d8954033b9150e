"""`Me`, the dependency that gives the player whose key a request carries."""

from tilehall.server.api.security import Me

__all__ = ["Me"]
