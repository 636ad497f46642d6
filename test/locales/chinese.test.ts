// The Chinese examples have no English sentence, and what code joins is punctuated as Chinese.

import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { zh } from "../../src/locales/zh/index.ts";
import { loadSite } from "../../src/project/load-site.ts";
import { loadProject } from "../../src/project/project.ts";
import { readmeWithCard } from "../../src/render/card/readme.ts";
import { reportCard } from "../../src/render/card/report-card.ts";
import { markdownText } from "../../src/render/markdown.ts";
import { commentMarkdown } from "../../src/render/summary-markdown.ts";
import { notesText, reportText } from "../../src/render/terminal.ts";
import { leadingRun } from "../../src/results/report.ts";
import { sceneOf } from "../../src/site/build/build-site.ts";
import { renderFile } from "../../src/site/build/render.ts";
import { REPOSITORY } from "../support/cli.ts";

const FAULTS = {
  "narrow punctuation": /[\p{sc=Han}”）] ?[,;:?!()]|\p{sc=Han}\.|[,;:?!()] ?[\p{sc=Han}“]|[,;:?!()]$(?<=\p{sc=Han}.*)/u,
  "a space beside punctuation": /[，。；：、（？！] \S|\S [，。；：、（）？！]/,
  "a space between characters": /\p{sc=Han} \p{sc=Han}/u,
  "an English sentence": /\b[a-z]+ [a-z]+ [a-z]+ [a-z]+\b/i,
};
/** Settings to paste, and users' text in quotation marks. */
const VERBATIM = /`[^`]*`|(?<=“)[^”]*(?=”)/g;
/** The fields that hold the data's own text, keys, code or TeX. */
const NOT_PROSE = /^(shown|pieces|rows|more|symbol|formula|gate|settings|provenance|citation|originalName|creators)$/;
/** Names of people and of operators, abbreviations, and the columns of the examples. */
const IN_ANY_FORMULA = /^(Brier|Dice|Hamming|Top|Cov|Var|exp|max|median|min|pass|amount|cost|usd|judge|tokens)$/;

function faultsIn(texts) {
  return [...new Set(texts)].flatMap((text) =>
    Object.entries(FAULTS)
      .filter(([, pattern]) => pattern.test(text.replace(VERBATIM, "x")))
      .map(([fault]) => `${fault}: ${text}`),
  );
}

function textsIn(value, isWanted = (_field) => true, field = "") {
  if (typeof value === "string") return isWanted(field) ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([key, own]) =>
    textsIn(own, isWanted, Array.isArray(value) ? field : key),
  );
}

// The prebuilt wiki holds every example, so only one small report is evaluated.
const project = await loadProject(join(REPOSITORY, "reports/iris"), { overrides: { lang: "zh" } }, { live: true });
const { whole } = await sceneOf(await loadSite(project, { usePrebuiltWiki: true }));
const { examples } = whole.site;

test.each([
  ["准确率: 96%", "narrow punctuation"],
  ["PER（漏报）, ORG", "narrow punctuation"],
  ["不小于 66 (490)", "narrow punctuation"],
  ["门禁通过。 请发布。", "a space beside punctuation"],
  ["多数类 是朴素基线。", "a space between characters"],
  ["The run makes no mistakes.", "an English sentence"],
])("the check finds the fault in %s", (text, fault) => {
  expect(faultsIn([text])).toEqual([`${fault}: ${text}`]);
});

test("the sentences of every example", () => {
  expect(examples.length).toBeGreaterThan(30);
  const prose = JSON.parse(JSON.stringify(examples, (key, value) => (NOT_PROSE.test(key) ? undefined : value)));
  expect(faultsIn(textsIn(prose))).toEqual([]);
});

test("the words inside their formulas", () => {
  const symbols = textsIn(examples, (field) => field === "symbol").join(" ");
  const words = new Set(symbols.match(/(?<![\\a-z])[a-z]{3,}/gi));
  expect(symbols).toContain("\\text{宏}");
  expect([...words].filter((word) => /^.[a-z]+$/.test(word) && !IN_ANY_FORMULA.test(word))).toEqual([]);
});

test("their summaries in the terminal and in Markdown, and their cards", () => {
  const texts = examples.flatMap((report) => [
    reportText(report, zh),
    notesText(report, zh),
    commentMarkdown([report], zh),
    report.model ? readmeWithCard("", reportCard(report, leadingRun(report), zh)) : "",
  ]);
  const gates = examples.flatMap((report) => report.gates.map(({ gate }) => gate));
  // One gate may be the start of another.
  gates.sort((first, second) => second.length - first.length);
  const cells = texts
    .map((text) => gates.reduce((rest, gate) => rest.replaceAll(gate, "x").replaceAll(markdownText(gate), "x"), text))
    .flatMap((text) => text.replace(/^---.*?\n---|<!--.*?-->|```.*?```|^\d+\. /gms, "").split(/\n| {2}| ?\| ?| · /));
  expect(faultsIn(cells)).toEqual([]);
});

test.each(["index.html", "guides/iris/index.html", "metrics/segmentation/iou/index.html"])(
  "the paragraphs, legends and labels of %s",
  async (path) => {
    const { document } = parseHTML(String(await renderFile(whole, path)));
    for (const element of document.querySelectorAll(".katex, code")) element.replaceWith("x");
    // A formula's name and its meaning are set on two lines.
    const blocks = document.querySelectorAll("p:not(.formula-name), .legend li, figcaption, footer, text");
    const texts = [
      ...[...blocks].map(({ textContent }) => textContent.replace(/\s+/g, " ")),
      ...[...document.querySelectorAll("[aria-label]")].map((element) => element.getAttribute("aria-label")),
    ];
    expect(texts.join()).toContain(zh.site.footer);
    expect(faultsIn(texts)).toEqual([]);
  },
);
