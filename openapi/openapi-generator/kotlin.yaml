generatorName: kotlin
packageName: tilehall
# Without these two, nothing implements a union such as GameOptions.
serializationLibrary: kotlinx_serialization
generateOneOfAnyOfWrappers: true
# An entry named `value` would clash with the property that every enum gets.
enumPropertyNaming: UPPERCASE
