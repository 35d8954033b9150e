"""Runs on the connection that `tilehall migrate` has opened and locked."""

from alembic import context

context.configure(transactional_ddl=True, **context.config.attributes)
context.run_migrations()
