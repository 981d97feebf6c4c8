import { defineConfig } from "vite";
import {
  developmentRelay,
  precompressed,
  preloadedWorker,
  publishedSchemas,
  staticPolicy,
} from "./scripts/vite-plugins.ts";
import { withoutDocumentation } from "./scripts/without-documentation.ts";

/** The first verdict waits for this one. */
const ANALYSIS_WORKER = "analysis.worker";

export default defineConfig({
  // Relative addresses let the build stand under any path.
  base: "./",
  plugins: [developmentRelay(), publishedSchemas(), staticPolicy(), preloadedWorker(ANALYSIS_WORKER), precompressed()],
  // Preact runs the React components in a tenth of the size, and the verdict waits for every kilobyte.
  resolve: { alias: { react: "preact/compat", "react-dom": "preact/compat" } },
  worker: { format: "es", plugins: () => [withoutDocumentation(ANALYSIS_WORKER)] },
  logLevel: process.argv.includes("build") ? "warn" : "info",
  // Monaco is one large chunk, loaded after the verdict shows.
  build: {
    outDir: "dist/web",
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
  },
});
