import fc from "fast-check";
import { afterAll } from "vitest";
import { removeMadeFolders } from "./made-folders.ts";

// Seeded, so that a failure repeats. FUZZ_SEED=7 FUZZ_RUNS=2000 npm test searches further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 40) });

// While the next file runs, since removing a folder is mostly waiting for the disk.
afterAll(() => void removeMadeFolders());
