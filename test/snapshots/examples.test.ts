// What users see of the examples. After a change that is meant, read the difference and run `npx vitest run test/snapshots -u`.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { lightColour } from "../../src/render/charts/theme.ts";
import { evalbook, REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { pageAt, texIn } from "../support/site.ts";

const site = join(folderWith({}), "site");
const examples = readdirSync(join(REPOSITORY, "reports"));

beforeAll(async () => {
  const { code, stderr } = await evalbook(REPOSITORY, "build", "--out", site);
  expect(code, stderr).toBe(0);
});

const rounded = (_, value) => (typeof value === "number" ? Number(value.toPrecision(10)) : value);
const digest = (value) => createHash("sha256").update(JSON.stringify(value, rounded)).digest("hex").slice(0, 12);

/** A line for each headline number and gate, and a digest of each other part, so that a change shows where it is. */
function outlineOf({ runs, ...report }) {
  const digests = (name, parts) => Object.entries(parts).map(([key, part]) => `${name} ${key} ${digest(part)}`);
  return [
    ...runs.flatMap((run) =>
      report.headline.map((id) => `${run.id} ${id} ${JSON.stringify(run.metrics[id], rounded)}`),
    ),
    ...report.gates.map(({ gate, passed }) => `${gate}: ${passed}`),
    ...digests("report", report),
    ...runs.flatMap((run) => digests(run.id, run)),
  ].join("\n");
}

function textOf(page) {
  const main = page.querySelector("main");
  for (const formula of main.querySelectorAll(".katex"))
    formula.replaceWith(` ${texIn(formula)[0] ?? formula.querySelector("math").textContent} `);
  for (const hidden of main.querySelectorAll("svg, template, .provenance")) hidden.remove();
  for (const block of main.querySelectorAll("h1, h2, h3, p, li, tr, figcaption, summary, .equation"))
    block.append("\n");
  for (const cell of main.querySelectorAll("td, th, dt, dd")) cell.append(" | ");
  return main.textContent
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}

test.each(examples)("%s", async (id) => {
  const [report] = JSON.parse(readFileSync(join(site, "reports", id, "metrics.json"), "utf8")).reports;
  await expect(`${outlineOf(report)}\n`).toMatchFileSnapshot(`json/${id}.txt`);
  await expect(`${textOf(pageAt(site, `reports/${id}/index.html`))}\n`).toMatchFileSnapshot(`pages/${id}.txt`);
});

test.each([
  ["iris", "confusion"],
  ["breast-cancer", "differences"],
  ["diabetes", "errors"],
  ["search", "first-hit"],
  ["street-objects", "iou-thresholds"],
])("the chart of %s called %s", async (id, figure) => {
  const { outerHTML } = pageAt(site, `reports/${id}/index.html`).querySelector(`[data-figure="${figure}"] svg`);
  // As a file of its own, so that a change can be looked at.
  const file = outerHTML
    .replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="13"')
    .replace(/var\([^)]+\)/g, lightColour);
  await expect(`${file}\n`).toMatchFileSnapshot(`charts/${id}-${figure}.svg`);
});
