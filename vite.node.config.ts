// Builds the command and the library.
import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  // The generated validators need one regular expression from this package, which is not worth installing Ajv for.
  ssr: { noExternal: ["ajv-formats"] },
  build: {
    ssr: true,
    target: "node20",
    license: { fileName: "licenses.md" },
    outDir: "dist/node",
    rolldownOptions: {
      input: { cardlens: "src/cli/main.ts", index: "src/core/index.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
