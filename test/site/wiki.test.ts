import { parse, View } from "vega";
import { compile } from "vega-lite";
import { expect, test, vi } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { loadSite } from "../../src/project/load-site.ts";
import { loadExamples } from "../../src/project/project.ts";
import { metricAddress } from "../../src/render/addresses.ts";
import { chartSpec } from "../../src/render/charts/spec.ts";
import { chartSvg } from "../../src/render/charts/svg.ts";
import { viewOf } from "../../src/render/charts/view.ts";
import { pagesNamed } from "../../src/render/search-terms.ts";
import { isChart } from "../../src/results/figure.ts";
import { prepareMdx } from "../../src/site/mdx/prepare-mdx.ts";
import { pageKinds } from "../../src/tasks/registry.ts";
import { valuesOf } from "../support/files.ts";

const examples = (await loadExamples()).map((report) => ({ report }));
const site = await loadSite({ reports: examples, locale: en, isExamples: true });
const reports = site.reports.map(({ report }) => report);
const definitions = reports.flatMap((report) => report.definitions.map((metric) => ({ report, metric })));

test("every built-in metric of the examples has a page, and every page opens with a sentence", () => {
  const addresses = site.pages.map(({ slug }) => `/${slug}/`);
  expect(
    definitions
      .filter(({ report, metric }) => metric.page && !addresses.includes(metricAddress(report, metric)))
      .map(({ metric }) => metric.id),
  ).toEqual([]);
  expect(site.pages.filter(({ summary }) => !summary).map(({ slug }) => slug)).toEqual([]);
});

test("the examples use every metric that a task has a name for", () => {
  const used = new Set(definitions.map(({ report, metric }) => `${report.task}: ${metric.name}`));
  const named = pageKinds().flatMap((task) =>
    Object.values(en[task].metrics ?? {})
      .filter((words) => typeof words === "object" && typeof words.name === "string")
      .map(({ name }) => `${task}: ${name}`),
  );
  expect(named).toContain("classification: Hamming loss");
  expect(named.filter((metric) => !used.has(metric))).toEqual([]);
});

const charts = reports
  .flatMap((report) => [report, ...report.runs])
  .flatMap(({ sections }) => sections.flatMap((section) => section.figures))
  .filter(isChart);

test("every chart of the examples is drawn without a warning", async () => {
  const warn = vi.spyOn(console, "warn");
  for (const figure of charts) expect(await chartSvg(figure, en), figure.id).not.toMatch(/NaN|Infinity/);
  expect(warn.mock.calls).toEqual([]);
});

test("a chart whose shape was compiled for another is drawn as Vega-Lite draws it afresh", async () => {
  const svgOf = async (view) => (await view.toSVG()).replace(/clip\d+/g, "clip");
  for (const figure of charts) {
    const afresh = new View(parse(compile(chartSpec(figure, en)).spec), { renderer: "none" });
    expect(await svgOf(viewOf(chartSpec(figure, en))), figure.id).toBe(await svgOf(afresh));
  }
});

test("the iris example has the textbook's numbers, and a real run with 145 right", () => {
  const [textbook, knn] = reports.find(({ id }) => id === "iris").runs;
  const percentages = (id) => textbook.classes.map((own) => (valuesOf(own)[id] * 100).toFixed(2));
  expect(textbook.metrics.accuracy.value).toBe(0.96);
  expect(percentages("precision")).toEqual(["100.00", "90.74", "97.87"]);
  expect(percentages("recall")).toEqual(["98.00", "98.00", "92.00"]);
  expect(knn.terms.correct).toBe(145);
});

test.each([
  ["a formula that does not compile", "One.\n\n$\\frac{1$", /page\.mdx, line 3: a formula does not compile/],
  ["an unknown component", "---\ntitle: a\n---\n<Formla />", /line 4: .*Did you mean "Formula"/s],
  ["a tag left open", "One.\n\n<Beside>\n\nTwo.", /line 3: this is not valid MDX/],
  ["broken MDX", "One.\n\na <= b", /line 3: this is not valid MDX/],
])("a page with %s is refused", (_, text, message) => {
  expect(() => prepareMdx(text, { name: "page.mdx" })).toThrow(message);
});

test.each([
  ["imbalanced", "Imbalanced data"],
  ["fraud", "Imbalanced data"],
  ["model card", "Model cards and sharing results"],
  ["hit@10", "MRR and hit rate"],
])("a search for %s finds %s first", (query, title) => {
  const named = site.pages.map((page) => ({ title: page.title, names: page.aliases, kind: "", address: "" }));
  expect(pagesNamed(named, query)[0].page.title).toBe(title);
});
