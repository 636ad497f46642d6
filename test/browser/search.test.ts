import { expect, test } from "vitest";
import { violationsOn } from "./support/faults.ts";
import { scriptsLoaded, visit } from "./support/visit.ts";

async function resultsFor(page, query) {
  await page.getByRole("searchbox").fill("");
  await expect.poll(() => page.locator(".search-status").textContent()).toBe("");
  await page.getByRole("searchbox").fill(query);
  await expect.poll(() => page.locator(".search-status").textContent()).toMatch(/pages?\.|Nothing/);
  return page.locator(".search-results a").evaluateAll((links) => links.map(({ href }) => href));
}

const NAMES = {
  查准率: "classification/precision",
  sensitivity: "classification/recall",
  Jaccard: "segmentation/iou",
  roc_auc: "classification/roc",
};

test.each([
  ["a server", {}, false],
  ["a disk", { fromDisk: true }, true],
  [
    "a server that forbids WebAssembly",
    { policy: "default-src 'self'; style-src-attr 'unsafe-inline'", expectedFault: /WebAssembly/ },
    true,
  ],
])("a metric is found by any of its names, from %s", async (_, options, isNamesOnly) => {
  const page = await visit("reports/iris/", options);
  for (const [name, address] of Object.entries(NAMES)) expect((await resultsFor(page, name))[0]).toContain(address);
  expect((await page.locator(".search-status").textContent()).includes("Only titles and names")).toBe(isNamesOnly);
  await page.locator(".search-results a").first().hover();
  await scriptsLoaded(page);
  await page.locator(".search-results a").first().click();
  expect(await page.locator("h1").textContent()).toContain("ROC");
});

test("the text of reports and of the wiki is searched, and a result leads to its section", async () => {
  const page = await visit("");
  expect((await resultsFor(page, "Mangasarian")).sort()).toEqual([
    expect.stringContaining("/datasets/Breast-Cancer-Wisconsin"),
    expect.stringContaining("/reports/breast-cancer/index.html#from-the-author"),
  ]);
  expect(await page.locator(".search-results mark").first().textContent()).toContain("Mangasarian");
  expect((await resultsFor(page, '"price is paid"'))[0]).toMatch(/recall\/index.html#raising-recall$/);
  expect(await resultsFor(page, "龘龘")).toEqual([]);
  // Pagefind falls back on a word's first letters, so this finds pages. It must stay text.
  await resultsFor(page, "<img src=x>");
  expect(await page.locator("img").count()).toBe(0);
});

test("search works by keyboard alone", async () => {
  const page = await visit("glossary/");
  await page.keyboard.press("/");
  await page.keyboard.type("sensitivity");
  await expect.poll(() => page.locator(".search-status").textContent()).toMatch(/pages?\./);
  expect(await violationsOn(page, { within: ".site-head" })).toEqual([]);
  await page.keyboard.press("ArrowDown");
  await scriptsLoaded(page);
  await page.keyboard.press("Enter");
  await page.waitForURL(/classification\/recall/);
});

test("Enter leads to a page of results, which has an address", async () => {
  const page = await visit("metrics/");
  await page.getByRole("searchbox").fill("查全率");
  await scriptsLoaded(page);
  await page.keyboard.press("Enter");
  await page.waitForURL(/search\/index.html\?q=/);
  expect(await page.locator(".search-results strong").first().textContent()).toBe("Recall");
});

test("without JavaScript the search page is an index of names", async () => {
  const page = await visit("search/?q=sensitivity", { javaScriptEnabled: false });
  const entry = page.locator(".name-index li", { hasText: /^\s*sensitivity/ });
  expect(await entry.locator("a").getAttribute("href")).toContain("classification/recall");
});

test("a metric is found at any cut-off, and a word that is nowhere finds nothing", async () => {
  const page = await visit("search/");
  expect((await resultsFor(page, "hit@20"))[0]).toContain("ranking/mrr");
  expect(await resultsFor(page, "xylophone")).toEqual([]);
});
