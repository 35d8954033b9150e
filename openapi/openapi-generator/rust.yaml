# For the spec of: tilehall openapi --dialect rust
generatorName: rust
packageName: tilehall
library: reqwest
# Leave this out for async functions.
supportAsync: false
