import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { REPOSITORY, run } from "../support/cli.ts";

/** Packs this repository once for all the files of tests, since packing compiles it anew. */
export default async function packOnce({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "evalbook-packed-"));
  const { code, stdout, stderr } = await run(REPOSITORY, "npm", "pack", "--pack-destination", folder);
  if (code) throw new Error(stdout + stderr);
  provide("tarball", join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, { recursive: true, force: true });
}
