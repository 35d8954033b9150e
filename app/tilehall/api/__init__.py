"""HTTP: thin routes, errors and the OpenAPI spec."""
