import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { getDocumentProxy } from "unpdf";
import { InputError } from "../../core/errors.ts";
import { quoteList } from "../../core/wording.ts";
import { PACKAGE_FOLDER } from "../../io/package-folder.ts";
import { DEFAULT_LANGUAGE } from "../../locales/languages.ts";
import type { Locale } from "../../locales/locale.ts";
import { leadingRun, type Report } from "../../results/report.ts";
import { INSTALL_A_BROWSER } from "./find-browser.ts";
import { layOutOnPaper, numberContents, shrinkToFit } from "./paper.ts";

type Printed = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A4 within the margins of print.css, in CSS pixels, less the room that a section's heading needs. */
const ROOM = { width: 680, height: 920 };
/** The first that prints in a page's margins, where the page numbers are. */
const OLDEST_VERSION = 131;

/** Prints a page that needs no other file. The browser runs none of its scripts, and reaches no network. */
export async function printedPdf(
  html: string,
  report: Report,
  program: string,
  locale: Locale,
): Promise<{ pdf: Buffer; warnings: string[] }> {
  const browser = await launch(program);
  try {
    const page = await browser.newPage({ javaScriptEnabled: false, offline: true, viewport: ROOM });
    const refused = new Set<string>();
    await page.route("**", (route) => {
      refused.add(route.request().url());
      return route.abort();
    });
    await page.emulateMedia({ media: "print" });
    const styles = await readFile(join(PACKAGE_FOLDER, "src/site/pdf/paper.css"), "utf8");
    await page.setContent(
      html.replace("</head>", () => `<style>${styles}</style></head>`),
      { timeout: 0 },
    );
    await page.evaluate(layOutOnPaper, {
      contents: locale.site.contents,
      onThisPage: locale.page.onThisPage,
      shownRun: report.runs.length > 1 ? locale.page.shownRun({ run: leadingRun(report).id }) : undefined,
    });
    await page.evaluate(async () => {
      await Promise.allSettled([...document.fonts].map((font) => font.load()));
      await Promise.allSettled([...document.images].map((picture) => picture.decode()));
    });
    await page.evaluate(shrinkToFit, ROOM);
    const print = (): Promise<Buffer> => page.pdf({ format: "A4", printBackground: true, outline: true, tagged: true });
    // No browser has CSS's target-counter(), so a first printing shows where the sections fall.
    const draft = await getDocumentProxy(new Uint8Array(await print()));
    await refuseBlankLetters(draft, locale);
    await page.evaluate(numberContents, await pagesOfTargets(draft));
    await draft.destroy();
    const pdf = await print();
    const warning = `the PDF lacks ${quoteList([...refused])}, since nothing is fetched for it. Keep a copy beside the page.`;
    return { pdf, warnings: refused.size ? [warning] : [] };
  } finally {
    await browser.close();
  }
}

async function launch(program: string): Promise<Browser> {
  // The first two stop what the browser would fetch for itself. Hinting would space the letters for a screen's pixels.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server", "--font-render-hinting=none"];
  const browser = await chromium.launch({ executablePath: program, args }).catch((error: Error) => {
    throw new InputError(`the browser ${program} did not start: ${error.message.split("\n")[0]}`, INSTALL_A_BROWSER);
  });
  const version = Number.parseInt(browser.version(), 10);
  if (version >= OLDEST_VERSION) return browser;
  await browser.close();
  throw new InputError(
    `the browser ${program} is version ${version}, and page numbers need ${OLDEST_VERSION} or later.`,
    "Update it, or set CHROME_PATH to a newer one.",
  );
}

/** A letter that no font has prints as an empty box, and reads back as U+0000. With no fonts at all, nothing is printed. */
async function refuseBlankLetters(printed: Printed, { grammar }: Locale): Promise<void> {
  const { items } = await (await printed.getPage(1)).getTextContent();
  const text = items.map((item) => ("str" in item ? item.str : "")).join("");
  if (!text.trim() || (grammar.lang !== DEFAULT_LANGUAGE && text.includes("\0")))
    throw new InputError(
      `this machine has no font for ${grammar.name}, so the PDF would lack its words.`,
      "Install one, as with `apt install fonts-noto-cjk` for Chinese. `--out NAME.html` uses its reader's fonts.",
    );
}

/** The page of each place that a link leads to. */
async function pagesOfTargets(printed: Printed): Promise<Record<string, number>> {
  const pages: [string, number][] = [];
  for (const [name, [page]] of Object.entries(await printed.getDestinations()))
    pages.push([name, 1 + (await printed.getPageIndex(page))]);
  return Object.fromEntries(pages);
}
