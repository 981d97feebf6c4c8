// Builds the command and the library.
import { defineConfig } from "vite";
import { START_UP_CHUNKS } from "./scripts/start-up-chunks.ts";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  // Finding and loading a package's many files takes longer than checking a card, so these are built in.
  ssr: {
    noExternal: [
      /^@peculiar\//,
      "ajv-formats",
      "asn1js",
      "fastest-levenshtein",
      "picomatch",
      "ipaddr.js",
      "jose",
      "jsonc-parser",
      "p-map",
      "valibot",
    ],
  },
  // The `main` of jsonc-parser is UMD, whose imports a bundler cannot follow.
  resolve: { alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
  build: {
    ssr: true,
    target: "node20",
    minify: true,
    license: { fileName: "licenses.md" },
    outDir: "dist/node",
    rolldownOptions: {
      input: {
        cardlens: "src/cli/bin.ts",
        "check-worker": "src/cli/check-worker.ts",
        index: "src/core/index.ts",
        node: "src/node/index.ts",
      },
      // The polyfill imports node:module, with which the library would not bundle for a browser.
      output: {
        polyfillRequire: false,
        chunkFileNames: "[name]-[hash].js",
        codeSplitting: { groups: START_UP_CHUNKS },
      },
    },
  },
});
