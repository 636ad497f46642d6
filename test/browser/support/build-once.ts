import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { evalbookAfresh, REPOSITORY } from "../../support/cli.ts";

/** Builds this repository's site for all the browser tests. BUILT_SITE names one that is built already. */
export default async function buildOnce({ provide }) {
  if (process.env.BUILT_SITE) return provide("site", resolve(process.env.BUILT_SITE));
  const scratch = mkdtempSync(join(tmpdir(), "evalbook-browser-"));
  const { code, stderr } = await evalbookAfresh(scratch, "build", REPOSITORY);
  if (code) throw new Error(stderr);
  provide("site", join(scratch, "site"));
  return () => rmSync(scratch, { recursive: true, force: true });
}
