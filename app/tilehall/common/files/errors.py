class FileError(ValueError):
    """A file that cannot be read or written. The message names the file, the cause and the fix."""
