"""What `tilehall train` and `tilehall analyse` do around the engine: processes, files and text."""
