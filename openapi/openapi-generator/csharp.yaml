generatorName: csharp
packageName: Tilehall
