import fc from "fast-check";

// SEED and RUNS explore further than the fixed run does.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_260_101), numRuns: Number(process.env.RUNS ?? 150) });
