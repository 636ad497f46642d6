import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder for the files of a whole test run. */
export default function provideScratch({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "evalbook-test-")));
  provide("scratch", scratch);
  return () => rm(scratch, { recursive: true, force: true });
}
