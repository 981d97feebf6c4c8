import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import {
  developmentRelay,
  precompressed,
  preloadedWorker,
  publishedSchemas,
  staticPolicy,
  withoutFieldDescriptions,
  withoutRuleDocs,
} from "./scripts/vite-plugins.ts";

export default defineConfig({
  // Relative addresses let the build stand under any path.
  base: "./",
  plugins: [
    react(),
    developmentRelay(),
    publishedSchemas(),
    staticPolicy(),
    preloadedWorker("analysis.worker"),
    precompressed(),
  ],
  worker: { format: "es", plugins: () => [withoutRuleDocs(), withoutFieldDescriptions("analysis.worker")] },
  logLevel: process.argv.includes("build") ? "warn" : "info",
  // Monaco is one large chunk, loaded after the verdict shows.
  build: {
    outDir: "dist/web",
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
  },
});
