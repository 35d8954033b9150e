"""Runs on the connection that `tilehall migrate` has opened and locked.

A migration uses only its own SQL, so that no later change can break it. What needs today's code is done here.
"""

from alembic import context

from tilehall.server.service.rebuilding import rebuild_derived_data
from tilehall.server.storage.migrate import LATEST

context.configure(transactional_ddl=True, **context.config.attributes)
before = context.get_context().get_current_revision()
context.run_migrations()
if before not in (None, LATEST) and context.get_context().get_current_revision() == LATEST:
    rebuild_derived_data(context.config.attributes["connection"], before)
