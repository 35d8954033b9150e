generatorName: go
packageName: tilehall
# Two enums share the value "blockers", and Go's constants share one namespace.
enumClassPrefix: true
# Otherwise a field that is added to a response is an error.
disallowAdditionalPropertiesIfNotPresent: false
useOneOfDiscriminatorLookup: true
