"""M, by Martin Schlegel."""
