import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { react: "preact/compat" } },
  test: {
    maxWorkers: 2,
    include: ["{src,schemas,scripts,test}/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    // The SDK's servers log every error that they answer with.
    silent: "passed-only",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
