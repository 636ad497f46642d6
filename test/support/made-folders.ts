import { rm } from "node:fs/promises";

/** Those of the test file that is running. */
export const madeFolders: string[] = [];

/** The end of the run removes, or reports, whatever this leaves. */
export async function removeMadeFolders() {
  for (const folder of madeFolders.splice(0)) await rm(folder, { recursive: true, force: true }).catch(() => {});
}
