"""The bodies of requests and responses. Those that the engine also gives are in `tilehall_engine.shapes`."""
