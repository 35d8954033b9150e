"""What the server does, between the routes and the storage. `services.py` puts it together."""
