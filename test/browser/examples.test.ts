import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { inlinedPage } from "../../src/site/one-file/inline-page.ts";
import { folderWith } from "../support/files.ts";
import { overflowOf, violationsOn } from "./support/faults.ts";
import { SITE, visit } from "./support/visit.ts";

const SCREENING = "reports/screening/index.html";
const PHONE = { width: 360, height: 740 };

async function inOneFile(mostBytes) {
  const html = await inlinedPage(SCREENING, async (path) => readFileSync(join(SITE, path)), mostBytes, en);
  return visit("report.html", { site: folderWith({ "report.html": html }), fromDisk: true });
}

/** Follows the first finding to its rows, and opens them all. */
async function openWeakSpot(page) {
  await page.waitForSelector("html[data-scripted]");
  await page.locator(".findings a").first().click();
  await page.locator("section:has(#weak-spots) .evidence a").click();
  const list = page.locator("[data-figure=weak-spots-examples-1]");
  await list.getByRole("button", { name: "Show and filter all 90" }).click();
  await expect.poll(() => list.locator("tbody tr:visible").count()).toBe(90);
  return list;
}

test.each([
  ["on a site", () => visit(SCREENING)],
  ["in one file", () => inOneFile(Number.POSITIVE_INFINITY)],
  ["in one compressed file", () => inOneFile(700_000)],
])("a list of examples opens and is filtered %s", async (_, open) => {
  const list = await openWeakSpot(await open());
  await list.getByLabel("Actual").selectOption("ill");
  // They are the false negatives of the weak spot's formula.
  expect(await list.locator("tbody tr:visible").count()).toBe(72);
  await list.getByLabel("Find").fill("P0741");
  expect(await list.getByRole("status").textContent()).toBe("Showing 1 of 90.");
});

test("the other rows are fetched only when they are asked for, and fit a phone", async () => {
  const page = await visit(`${SCREENING}#mistakes`, { viewport: PHONE });
  const isFetched = () => page.evaluate(() => Object.keys(evalbookBundles).some((name) => name.endsWith("/examples")));
  await page.locator("[data-figure=worst] .more-examples").scrollIntoViewIfNeeded();
  await page.locator("[data-figure=worst] button").waitFor();
  expect(await isFetched()).toBe(false);
  await openWeakSpot(page);
  expect(await isFetched()).toBe(true);
  expect(await overflowOf(page)).toBeFalsy();
  expect(await violationsOn(page)).toEqual([]);
});
