import { defineConfig } from "vitest/config";

/** These replace modules, so they cannot share them. */
const MOCKING = ["test/new-version.test.ts", "scripts/compile-schemas.test.ts"];

export default defineConfig({
  test: {
    maxWorkers: 2,
    setupFiles: ["test/support/seed.ts"],
    env: { NO_COLOR: "1" },
    // The SDK's servers log every error that they answer with.
    silent: "passed-only",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      // Loading the engine anew for each file takes longer than most files' tests do.
      {
        extends: true,
        test: {
          name: "shared",
          isolate: false,
          include: ["{src,schemas,scripts,test}/**/*.test.ts"],
          exclude: MOCKING,
        },
      },
      { extends: true, test: { name: "isolated", include: MOCKING } },
    ],
  },
});
