# The plain dart generator merges the variants of each union into one class.
generatorName: dart-dio
pubName: tilehall
