// Writes the API's types to build/, so that the type check always sees the spec as it is.

import { mkdirSync, writeFileSync } from "node:fs";
import generate, { astToString } from "openapi-typescript";

const types = await generate(new URL("../../openapi/openapi.json", import.meta.url), {
  defaultNonNullable: false,
  rootTypes: true,
  rootTypesKeepCasing: true,
  rootTypesNoSchemaPrefix: true,
});
mkdirSync("build", { recursive: true });
writeFileSync("build/openapi.d.ts", astToString(types));
