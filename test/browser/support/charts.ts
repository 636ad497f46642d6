import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { FIREFOX_DOWNLOADS, IS_FIREFOX } from "./browser.ts";

export async function chartOn(page, id) {
  const figure = page.locator(`[data-figure=${id}]`).first();
  await figure.evaluate((own) => own.scrollIntoView({ block: "center" }));
  return figure;
}

/** What the tooltip says at the middle of a part of a chart. */
export async function tooltipAt(part) {
  const tooltip = part.locator("xpath=ancestor::figure").locator(".tooltip");
  // The chart's script may still be on its way.
  await expect.poll(() => part.hover({ force: true }).then(() => tooltip.count())).toBe(1);
  return (await tooltip.locator("strong, dt, dd").allTextContents()).join(" | ");
}

export async function saved(figure, name) {
  await figure.hover();
  const [path] = await Promise.all([nextDownload(figure.page()), figure.getByRole("button", { name }).click()]);
  const text = readFileSync(path, "utf8");
  rmSync(path);
  return text;
}

async function nextDownload(page) {
  if (!IS_FIREFOX) return (await page.waitForEvent("download")).path();
  const paths = () => readdirSync(FIREFOX_DOWNLOADS).map((name) => join(FIREFOX_DOWNLOADS, name));
  // Firefox writes to a .part file, and holds the name with an empty one.
  const isWhole = (path) => !path.endsWith(".part") && statSync(path, { throwIfNoEntry: false })?.size;
  return vi.waitUntil(() => paths().find(isWhole), { timeout: 30_000 });
}
