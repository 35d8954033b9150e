"""HTTP: FastAPI routers, their dependencies, error handlers and the OpenAPI spec."""
