import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { REPOSITORY } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { astroDev, PATIENCE } from "../support/host.ts";

const rows = (count) => `y_true,y_pred\n1,1\n${"0,0\n".repeat(count - 1)}`;
const folder = folderWith({
  "host/astro.config.mjs": `import evalbook from "${pathToFileURL(`${REPOSITORY}dist/site/integration/integration.js`)}";
import remarkMath from "remark-math";
export default {
  integrations: [evalbook({ project: "../evals" })],
  // Later versions of Astro leave the first two unset, which has the same effect.
  markdown: { gfm: false, smartypants: false, remarkPlugins: [remarkMath] },
  cacheDir: "cache",
  devToolbar: { enabled: false },
  vite: { cacheDir: "cache/vite" },
};`,
  "host/src/pages/index.astro": "<h1>The host</h1>",
  "evals/reports/churn/report.yaml": "runs: {m: ../../parts}",
  "evals/content/guides/costs.mdx": '| Error | Cost |\n|---|---|\n| "Miss" | $5 or $200 |\n\n[More](/guides/none/)',
  "evals/parts/a.csv": rows(3),
});
symlinkSync(join(REPOSITORY, "node_modules"), join(folder, "host/node_modules"), "junction");

const { request, eventually, told, stop } = await astroDev(join(folder, "host"));
afterAll(stop);

const NUMBERS = "/evaluation/reports/churn/metrics.json";
const write = (name, text) => writeIn(join(folder, "evals"), name, text);

test("under astro dev, a new part of a run and a new report are shown", async () => {
  await eventually(NUMBERS).toContain('"count": 3');
  write("parts/b.csv", rows(4));
  write("reports/risk/fraud/report.yaml", "runs: {m: ../../../parts/b.csv}");
  await eventually(NUMBERS).toContain('"count": 7');
  await eventually("/evaluation/reports/risk/fraud/metrics.json").toContain('"count": 4');
});

test("the wiki does not depend on the host's Markdown settings, and its warnings are printed", async () => {
  await eventually("/evaluation/guides/costs/").toContain("<td>“Miss”</td><td>$5 or $200</td>");
  expect(told()).toContain('costs.mdx, line 5: the link "/guides/none/"');
});

test("a team's template lays out each report with its own numbers", async () => {
  write("content/templates/classification.mdx", 'Of <Value term="n" /> rows.\n\n# Ours\n\n<Section id="accuracy" />');
  await eventually("/evaluation/reports/churn/").toMatch(/Of <span[^>]*>7<\/span> rows.*id="accuracy"/s);
  await eventually("/evaluation/reports/risk/fraud/").toMatch(/Of <span[^>]*>4<\/span> rows.*id="accuracy"/s);
});

test("a new model and its data sets get pages under the prefix, beside the team's own", async () => {
  write("content/models/choosing.mdx", "How to choose.");
  write("models/m.mdx", '---\nname: The model\n---\nOf <Value report="risk/fraud" term="n" /> rows.');
  await eventually("/evaluation/models/m/").toMatch(/href="\/evaluation\/datasets\/churn\/".*Of <span[^>]*>4</s);
  await eventually("/evaluation/datasets/churn/").toMatch(/href="\/evaluation\/models\/m\/"[^>]*>The model/);
  await eventually("/evaluation/models/choosing/").toContain("How to choose.");
});

test("a broken file takes the old numbers away, leaves the host's pages, and can be mended", async () => {
  write("parts/b.csv", "y_true,y_pred\n1,1\n0\n");
  await expect.poll(told, PATIENCE).toContain("b.csv, line 3");
  await expect.poll(async () => (await request(NUMBERS)).status, PATIENCE).toBe(500);
  await eventually("/").toContain("The host");
  write("parts/b.csv", rows(6));
  await eventually(NUMBERS).toContain('"count": 9');
});
