// What users see of the examples. After a change that is meant, read the difference and run `npx vitest run test/snapshots -u`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lightColour } from "../../src/render/charts/theme.ts";
import { REPOSITORY } from "../support/cli.ts";
import { exampleSite } from "../support/example-site.ts";
import { pageAt, texIn } from "../support/site.ts";

const site = await exampleSite();
const examples = readdirSync(join(REPOSITORY, "reports"));

const shown = (value) => (typeof value === "number" ? Number(value.toPrecision(6)) : value);

/** A line for each headline number, verdict, gate and warning. */
function outlineOf({ id, runs, headline, comparisons, gates, warnings }) {
  const numbers = runs.flatMap((run) =>
    headline
      .filter((metric) => run.metrics[metric])
      .map((metric) => {
        const { value, interval, method } = run.metrics[metric];
        return `${run.id} ${metric}: ${shown(value)}${interval ? ` (${interval.map(shown).join(" to ")}, ${method})` : ""}`;
      }),
  );
  const verdicts = comparisons
    .filter(({ metric }) => headline.includes(metric))
    .map(
      (own) =>
        `${own.run} against ${own.baseline}, ${own.metric}: ${own.verdict} (${own.test}, p ${shown(own.pValue)})`,
    );
  const codes = [...warnings, ...runs.flatMap((run) => run.warnings)].map(({ code }) => `warning: ${code}`);
  const passes = gates.map(({ gate, passed }) => `${gate}: ${passed ? "passed" : "failed"}`);
  return [`# ${id}`, ...numbers, ...verdicts, ...passes, ...codes, ""].join("\n");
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

test("the headline of every example", async () => {
  const reportOf = (id) => JSON.parse(readFileSync(join(site, "reports", id, "metrics.json"), "utf8")).reports[0];
  await expect(examples.map((id) => outlineOf(reportOf(id))).join("\n")).toMatchFileSnapshot("headlines.txt");
});

// One of each task.
test.each([
  "iris",
  "diabetes",
  "store-sales",
  "search",
  "street-objects",
  "street-scenes",
  "word-problems",
  "translation",
  "named-entities",
  "chat-votes",
  "safety-raters",
  "banner-test",
])("the page of %s", async (id) => {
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
