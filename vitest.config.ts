import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 60_000,
    maxWorkers: "100%",
    // rot-js ships these modules as ES modules without saying so, and Node 20 will not guess.
    server: { deps: { inline: ["rot-js"] } },
  },
});
