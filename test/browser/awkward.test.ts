import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { evalbook } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { deadLinksIn } from "../support/site.ts";
import { awkwardProject } from "./support/awkward-project.ts";
import { MOST_BYTES, overflowOf, violationsOn, weightOf } from "./support/faults.ts";
import { scriptsLoaded, visit } from "./support/visit.ts";

let site = "";
beforeAll(async () => {
  const project = folderWith(awkwardProject());
  expect(await evalbook(project, "build")).toMatchObject({ code: 0 });
  site = join(project, "site");
});

test.each(["thousand", "million", "three", "classes"])("the report %s loads at most 65 KB up front", async (id) => {
  const weight = await weightOf(await visit(`reports/${id}/`, { site }));
  console.info(`${id}: ${weight} bytes`);
  expect(weight).toBeLessThanOrEqual(MOST_BYTES);
});

test.each(["", "reports/classes/", "reports/风控/", "reports/风控/card/", "reports/long/"])(
  "%j fits a phone",
  async (path) => {
    const page = await visit(path, { site, viewport: { width: 360, height: 740 } });
    expect(await overflowOf(page)).toBe(0);
    expect(await violationsOn(page, { within: ".page-head, .headline, .site-head" })).toEqual([]);
  },
);

test("axe-core finds nothing on a model card", async () => {
  expect(await violationsOn(await visit("reports/风控/card/", { site }))).toEqual([]);
});

test("no link is dead", () => {
  expect(deadLinksIn(site)).toEqual([]);
});

test("Chinese is found in the middle of a title or a sentence, and as a phrase", async () => {
  const page = await visit("search/?q=风控", { site });
  const status = () => page.locator(".search-status").textContent();
  await expect.poll(status).toBe("1 page.");
  await page.goto(page.url().replace(/q=.*/, "q=灰度上线"));
  await expect.poll(status).toBe("1 page.");
  expect(await page.locator(".search-results span").textContent()).toContain("建议在下个月灰度上线新的模型");
  const results = page.url();
  await page.locator(".search-results a").click();
  expect(await page.locator(":target").textContent()).toBe("结论");
  await page.waitForLoadState();
  await scriptsLoaded(page);
  await page.goto(results);
  await page.getByRole("searchbox").fill("线上度灰");
  await expect.poll(status).toBe("Nothing found.");
});

test("at a million rows, the slider's counts are still the command's", async () => {
  const page = await visit("reports/million/", { site, unfolded: true, viewport: { width: 360, height: 740 } });
  const panel = page.locator("[data-live=threshold]");
  await panel.getByRole("slider").press("PageDown");
  await page.waitForSelector("[data-moved]");
  const threshold = await panel.getByRole("slider").getAttribute("aria-valuetext");
  const flags = ["--threshold", threshold, "--json", "--no-intervals"];
  const { terms } = JSON.parse((await evalbook(site, "metrics", "../reports/million/run.csv", ...flags)).stdout)
    .reports[0].runs[0];
  const cells = ["tp", "fn", "fp", "tn"].map((id) => `${id.toUpperCase()} ${terms[id].toLocaleString("en")}`);
  expect(await panel.locator("td[data-outcome]").allTextContents()).toEqual(cells);
  expect(await overflowOf(page)).toBe(0);
});
