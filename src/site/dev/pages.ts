import { fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { lazy } from "../../core/lazy.ts";
import { PACKAGE_FOLDER } from "../../io/package-folder.ts";
import { temporaryFolder } from "../../io/temporary-folder.ts";
import type { Site } from "../../project/site.ts";
import { reportSlug } from "../../render/addresses.ts";
import { sceneOf } from "../build/build-site.ts";
import { renderFile, renderFiles, type SiteFile } from "../build/render.ts";
import { indexFullText } from "../search/full-text.ts";

/** Gives a site's file by its path, as `build` would write it, or the text of the fault that keeps it from being made. */
export type Pages = (path: string) => Promise<Uint8Array | { fault: string } | undefined>;

const scratch = lazy(temporaryFolder);

export async function pagesOf(site: Site, onRead: (path: string) => void): Promise<Pages> {
  const { whole, hasCode } = await sceneOf(site, onRead);
  const folder = join(scratch(), "site");
  rmSync(folder, { recursive: true, force: true });
  const fromFolder = (path: string): Promise<Uint8Array | undefined> =>
    readFile(join(folder, path)).catch(() => undefined);
  if (hasCode) {
    const fault = await buildApart({ site: whole.site, folder });
    if (fault) console.error(fault);
    return fault ? async () => ({ fault }) : fromFolder;
  }
  const indexForSearch = lazy(async () => {
    const files: SiteFile[] = [];
    for (const report of [undefined, ...site.reports.map((entry) => reportSlug(entry.report))])
      files.push(...(await renderFiles({ ...whole, report })));
    await indexFullText(folder, (add) => add(files));
  });
  return async (path) => {
    if (path.startsWith("pagefind/")) return indexForSearch().then(() => fromFolder(path));
    return renderFile(whole, path);
  };
}

/** In a process of its own, which ends with all that Vite holds. Gives the text of any fault. */
async function buildApart(job: { site: Site; folder: string }): Promise<string | undefined> {
  const builder = fork(join(PACKAGE_FOLDER, "dist/cli/build-worker.js"));
  let fault: string | undefined;
  builder.once("message", (text: string) => {
    fault = text;
  });
  builder.send(job);
  const [code, signal] = await once(builder, "close");
  return fault ?? (code === 0 ? undefined : `The build stopped early (${signal ?? code}).`);
}
