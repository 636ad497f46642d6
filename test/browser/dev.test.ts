import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, expect, test } from "vitest";
import { CLI, PLAIN_ENVIRONMENT } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { chartOn, saved, tooltipAt } from "./support/charts.ts";
import { visit } from "./support/visit.ts";

const project = folderWith({
  "reports/churn/report.yaml": "runs: {old: old.csv, new: new.csv}",
  "reports/churn/old.csv": "y_true,y_score\n1,0.9\n1,0.4\n1,0.3\n1,0.2\n0,0.6\n0,0.1\n",
  "reports/churn/new.csv": "y_true,y_score\n1,0.9\n1,0.8\n1,0.7\n1,0.2\n0,0.6\n0,0.1\n",
});
const server = spawn(process.execPath, [CLI, "dev", "--port", "0"], {
  cwd: project,
  env: PLAIN_ENVIRONMENT,
  stdio: ["ignore", "pipe", "ignore"],
});
afterAll(() => server.kill());
const servedAt = new URL(await Promise.race([once(server.stdout, "data"), once(server, "exit")]).then(String)).href;

test.each([
  ["reports/churn/", 1],
  ["reports/churn/runs/old/", 3],
])("under evalbook dev, the charts of %s have tooltips and downloads", async (path, falseNegatives) => {
  const figure = await chartOn(await visit(path, { servedAt }), "confusion");
  expect(await tooltipAt(figure.locator(".mark-rect path").nth(1))).toContain(`FN | ${falseNegatives} |`);
  expect(await saved(figure, /SVG/)).toMatch(/<svg .*>3</s);
  expect(JSON.parse(await saved(figure, /Vega-Lite/)).$schema).toContain("vega-lite");
});

test("under evalbook dev, a slider changes the formulas and the chart", async () => {
  const page = await visit("reports/churn/", { servedAt, unfolded: true });
  const panel = page.locator("[data-live=threshold]").first();
  const recall = () => panel.locator("[data-metric=recall] .result .katex-html").first().textContent();
  expect(await recall()).toMatch(/75(\.0+)?%/);
  await panel.getByRole("slider").first().press("Home");
  await expect.poll(recall).toMatch(/100(\.0+)?%/);
  expect(await panel.locator(".moving circle").count()).toBeGreaterThan(0);
});

test("under evalbook dev, the link to a report's numbers gives them", async () => {
  const page = await visit("reports/churn/", { servedAt });
  const address = await page
    .locator('a[href$="metrics.json"]')
    .first()
    .evaluate((link) => link.href);
  const { reports } = await (await page.request.get(address)).json();
  expect(reports[0].runs.map(({ metrics }) => metrics.recall.value)).toEqual([0.25, 0.75]);
});

test("under evalbook dev, a missing page refreshes when it appears", async () => {
  const page = await visit("reports/later/", { servedAt, expectedFault: /404/ });
  expect(await page.locator("h1").textContent()).toBe("There is no such page");
  await page.waitForRequest(/version$/);
  writeIn(project, "reports/later/report.yaml", "title: Later\nruns: {new: ../churn/new.csv}");
  await page.getByRole("heading", { name: "Later" }).waitFor();
});
