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
import { renderFile, renderFiles, type Scene, type SiteFile } from "../build/render.ts";
import { indexFullText } from "../search/full-text.ts";

/** Gives a site's file by its path, as `build` would write it, or the text of the fault that keeps it from being made. */
export type Pages = (path: string) => Promise<Uint8Array | { fault: string } | undefined>;

const scratch = lazy(temporaryFolder);

export async function pagesOf(sites: Site[], onRead: (path: string) => void): Promise<Pages> {
  const prepared = [];
  for (const site of sites) prepared.push(await sceneOf(site, onRead));
  const folder = join(scratch(), "site");
  rmSync(folder, { recursive: true, force: true });
  if (prepared.some(({ hasCode }) => hasCode)) {
    const fault = await buildApart({ sites: prepared.map(({ whole }) => whole.site), folder });
    if (fault) console.error(fault);
    return fault ? async () => ({ fault }) : (path) => fileIn(folder, path);
  }
  const [first, ...others] = prepared.map(({ whole }) => ({
    start: `${whole.site.lang}/`,
    pages: renderedPages(whole, join(folder, whole.site.lang)),
  }));
  return (path) => {
    const other = others.find(({ start }) => path.startsWith(start));
    return other ? other.pages(path.slice(other.start.length)) : first.pages(path);
  };
}

/** One language's files, each made when it is asked for. `folder` is for its index. */
function renderedPages(whole: Scene, folder: string): Pages {
  const indexForSearch = lazy(async () => {
    const files: SiteFile[] = [];
    for (const report of [undefined, ...whole.site.reports.map((entry) => reportSlug(entry.report))])
      files.push(...(await renderFiles({ ...whole, report })));
    await indexFullText(folder, (add) => add(files));
  });
  return (path) =>
    path.startsWith("pagefind/") ? indexForSearch().then(() => fileIn(folder, path)) : renderFile(whole, path);
}

function fileIn(folder: string, path: string): Promise<Uint8Array | undefined> {
  return readFile(join(folder, path)).catch(() => undefined);
}

/** In a process of its own, which ends with all that Vite holds. Gives the text of any fault. */
async function buildApart(job: { sites: Site[]; folder: string }): Promise<string | undefined> {
  const builder = fork(join(PACKAGE_FOLDER, "dist/cli/build-worker.js"));
  let fault: string | undefined;
  builder.once("message", (text: string) => {
    fault = text;
  });
  builder.send(job);
  const [code, signal] = await once(builder, "close");
  return fault ?? (code === 0 ? undefined : `The build stopped early (${signal ?? code}).`);
}
