import { readFileSync } from "node:fs";
import { join } from "node:path";
import { extractText, getDocumentProxy } from "unpdf";
import { expect, test } from "vitest";
import { BILINGUAL } from "../support/bilingual.ts";
import { CLI, evalbook, REPOSITORY, run } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { filesIn } from "../support/site.ts";
import { chromiumPath, skipInFirefox } from "./support/browser.ts";
import { chartOn, tooltipAt } from "./support/charts.ts";
import { overflowOf, violationsOn } from "./support/faults.ts";
import { scriptsLoaded, visit } from "./support/visit.ts";

const root = folderWith(BILINGUAL);
const site = join(root, "site");
await evalbook(root, "build", "--out", "site");

test("the switch stays on the section that is being read", async () => {
  const page = await visit("metrics/classification/recall/", { site, viewport: { width: 1280, height: 500 } });
  await page.locator("#raising-recall").evaluate((heading) => heading.scrollIntoView({ behavior: "instant" }));
  await expect.poll(() => page.locator(".outline [aria-current]").textContent()).toBe("Raising recall");
  await scriptsLoaded(page);
  // By position: in Firefox, a locator's click first scrolls the page.
  const { x, y, width, height } = await page.locator(".sidebar").getByRole("link", { name: "中文" }).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForURL(/\/zh\/metrics\/classification\/recall\/index\.html#raising-recall$/);
  expect(await page.locator(":target").textContent()).toContain("提高召回率");
  await scriptsLoaded(page);
});

test("a search in Chinese finds names and text, in the Chinese pages alone", async () => {
  const page = await visit("zh/reports/churn/", { site });
  const links = () => page.locator(".search-results a").evaluateAll((all) => all.map(({ href }) => href));
  for (const [query, first] of [
    ["查全率", "/zh/metrics/classification/recall/"],
    ["预期损失", "/zh/metrics/classification/loss/"],
    ["诉讼", "/zh/metrics/classification/recall/"],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await expect.poll(async () => (await links())[0]).toContain(first);
    expect((await links()).filter((href) => !href.includes("/zh/"))).toEqual([]);
  }
});

test("a slider and a tooltip speak Chinese", async () => {
  const page = await visit("zh/reports/churn/", { site, unfolded: true });
  const panel = page.locator("[data-live=threshold]").first();
  const before = await panel.innerText();
  await panel.getByRole("slider").press("PageDown");
  await expect.poll(() => panel.innerText()).not.toBe(before);
  expect(await panel.innerText()).toContain("召回率");
  expect((await panel.innerText()).replace(/malignant|benign|logistic/g, "").match(/[a-z]{4,}/g)).toBeNull();

  expect(await tooltipAt((await chartOn(page, "roc")).locator(".mark-symbol > *").first())).toContain("真正例率");
  expect(await violationsOn(page)).toEqual([]);
});

test("no Chinese page scrolls sideways on a phone", async () => {
  const page = await visit("zh/", { site, viewport: { width: 360, height: 740 } });
  const [front, wide] = [page.url(), []];
  for (const path of filesIn(join(site, "zh")).filter((own) => own.endsWith(".html"))) {
    await page.goto(new URL(path, front).href);
    if (await overflowOf(page)) wide.push(path);
    await scriptsLoaded(page);
  }
  expect(wide).toEqual([]);
});

test("one file has the Chinese scripts in it", async () => {
  const folder = folderWith({});
  await evalbook(folder, "build", join(root, "reports/churn"), "--lang", "zh", "--out", "report.html");
  const page = await visit("report.html", { site: folder, fromDisk: true, unfolded: true });
  expect(await tooltipAt((await chartOn(page, "roc")).locator(".mark-symbol > *").first())).toContain("真正例率");
});

test("a PDF is Chinese, and is refused where it would have empty boxes", async () => {
  skipInFirefox("PDF");
  const build = [process.execPath, CLI, "build", "reports/price", "--lang", "zh", "--out", "price.pdf"];
  const print = (...settings) => run(root, "env", `CHROME_PATH=${chromiumPath()}`, ...settings, ...build);
  expect((await print()).code).toBe(0);
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(readFileSync(join(root, "price.pdf")))));
  expect(text[1].normalize("NFKC")).toContain("目录");

  if (process.platform !== "linux") return;
  const latin = folderWith({
    "latin.ttf": readFileSync(`${REPOSITORY}node_modules/katex/dist/fonts/KaTeX_Main-Regular.ttf`),
  });
  for (const fonts of [latin, folderWith({})]) {
    writeIn(root, "fonts.conf", `<fontconfig><dir>${fonts}</dir><cachedir>${root}/fonts</cachedir></fontconfig>`);
    const { code, stderr } = await print(`FONTCONFIG_FILE=${join(root, "fonts.conf")}`);
    expect([code, stderr]).toEqual([2, expect.stringContaining("no font for")]);
  }
});
