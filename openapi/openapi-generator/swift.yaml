generatorName: swift6
projectName: Tilehall
# The generator would make an empty struct of "a string or a boolean".
schemaMappings:
  OptionValue: JSONValue
typeMappings:
  OptionValue: JSONValue
