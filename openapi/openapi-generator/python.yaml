generatorName: python
packageName: tilehall_sdk
