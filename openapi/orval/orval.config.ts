import { defineConfig } from "orval";

export default defineConfig({
  tilehall: {
    input: "./openapi.json",
    output: { target: "client.ts", client: "fetch", baseUrl: "${process.env.TILEHALL_URL}" },
  },
});
