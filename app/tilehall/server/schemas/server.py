"""What the server says of itself."""

from tilehall_engine.documented_dict import DocumentedDict


class Health(DocumentedDict):
    """The process is alive."""

    status: str
    """Always `ok`."""


class Readiness(DocumentedDict):
    """The server has reached its database, whose schema is current."""

    status: str
    """Always `ready`."""
    version: str
    """The release of Tilehall."""
    schema_revision: str
    """The database's schema."""
    engine_compiled: bool
    """Whether the engine runs as machine code. Uncompiled it gives the same results, more slowly."""
