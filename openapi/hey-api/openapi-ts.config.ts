import type { UserConfig } from "@hey-api/openapi-ts";

export default {
  input: "./openapi.json",
  output: "client",
  plugins: ["@hey-api/client-fetch", "zod", { name: "@hey-api/sdk", validator: true }],
} satisfies UserConfig;
