"""A server's client: plays bots there, and runs its tournaments."""
