import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { quoteList } from "../../core/wording.ts";
import type { Locale } from "../../locales/locale.ts";
import { listedReports, type Site } from "../../project/site.ts";
import { reportAddress } from "../../render/addresses.ts";
import { buildSite, sceneOf } from "../build/build-site.ts";
import { renderFile } from "../build/render.ts";
import type { ReadFile } from "./inline-page.ts";
import { inlinedPage } from "./inline-page.ts";

/** Small enough for any mail server, and for a notebook that holds several. */
export const MOST_BYTES = 1.5e6;

/** A site's only report as one page that needs no other file. `onRead` is told each page, image and import that it reads. */
export async function oneFileOf(
  loaded: Site,
  locale: Locale,
  onRead?: (path: string) => void,
  mostBytes = MOST_BYTES,
): Promise<{ html: string; warnings: string[] }> {
  const ids = listedReports(loaded).map(({ id }) => id);
  if (ids.length > 1) {
    throw new InputError(
      `one file holds one report, and the project has ${quoteList(ids)}.`,
      `Name its folder, as in \`evalbook build reports/${ids[0]} --out report.html\`.`,
    );
  }
  const { whole, hasCode } = await sceneOf(loaded, onRead);
  const built = hasCode ? await buildSite([loaded]) : undefined;
  const read: ReadFile = async (path) => {
    if (built) return readFile(join(built, path)).catch(() => undefined);
    const asset = path.startsWith("assets/") ? whole.assets?.[path.slice("assets/".length)] : undefined;
    if (asset && "path" in asset) return readFile(asset.path);
    const content = await renderFile(whole, path);
    return content && Buffer.from(content);
  };
  const page = await inlinedPage(
    `${reportAddress(loaded.reports[0].report).slice(1)}index.html`,
    read,
    mostBytes,
    locale,
  );
  const megabytes = (Buffer.byteLength(page) / 1e6).toFixed(1);
  const isLarge = Buffer.byteLength(page) > mostBytes;
  return {
    html: page,
    warnings: isLarge
      ? [`the file is ${megabytes} MB even when compressed. Fewer pictures, runs or slices would make it smaller.`]
      : [],
  };
}
