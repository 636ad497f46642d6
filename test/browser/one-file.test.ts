import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { inlinedPage } from "../../src/site/one-file/inline-page.ts";
import { folderWith } from "../support/files.ts";
import { SITE, visit } from "./support/visit.ts";

test.each([
  ["as markup", Number.POSITIVE_INFINITY],
  ["compressed", 700_000],
])("a report in one file, %s, has working sliders and needs no other file", async (_, mostBytes) => {
  const html = await inlinedPage(
    "reports/breast-cancer/index.html",
    async (path) => readFileSync(join(SITE, path)),
    mostBytes,
    en,
  );
  expect(html.includes("needs JavaScript to open")).toBe(Number.isFinite(mostBytes));
  const page = await visit("report.html", { site: folderWith({ "report.html": html }), fromDisk: true });
  await page.waitForSelector("html[data-scripted]");
  await page.locator("summary", { hasText: "Decision threshold" }).click();
  const panel = page.locator("[data-live=threshold]");
  const before = await panel.locator(".live-finding").textContent();
  await panel.locator("input[type=range]").first().press("Home");
  await expect.poll(() => panel.locator(".live-finding").textContent()).not.toBe(before);
  expect(await page.locator(".run-switch").textContent()).toBe("Details for logistic");
  expect(await page.locator("a[href*='index.html']").count()).toBe(0);
  expect(await page.locator("a[download='metrics.json']").first().getAttribute("href")).toMatch(/^blob:/);
});
