"""The OpenAPI spec: FastAPI's own, and then what SDK generators and readers need of it."""
