import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { memoize } from "../../src/core/memoize.ts";
import { en } from "../../src/locales/en/index.ts";
import { inlinedPage } from "../../src/site/one-file/inline-page.ts";
import { evalbook } from "../support/cli.ts";
import { buildExamples, EXAMPLES, exampleSite } from "../support/example-site.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { builtInTemplate } from "../support/pages.ts";
import { deadLinksIn, filesIn, pageAt } from "../support/site.ts";

async function succeed(folder, ...args) {
  const result = await evalbook(folder, ...args);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

function differingFiles(first, second) {
  expect(filesIn(second)).toEqual(filesIn(first));
  return filesIn(first).filter((name) => !readFileSync(join(first, name)).equals(readFileSync(join(second, name))));
}

/** `wrong` rows of 200 are wrong, and all of them are in the west. */
const rows = (wrong, { count = 200, scores = true } = {}) =>
  [
    `id,region,y_true,${scores ? "y_score" : "y_pred"}`,
    ...Array.from({ length: count }, (_, id) => {
      const predicted = (id + Number(id < wrong)) % 2;
      return [id, id < 60 ? "west" : "east", id % 2, scores ? 0.1 + 0.7 * predicted + id / 2000 : predicted];
    }),
  ].join("\n");
const TWO_RUNS = "primary: accuracy\nruns: {old: ../../old.csv, new: ../../new.csv}\nslices: [region]\n";
const DATA = { "old.csv": rows(50), "new.csv": rows(30), "labels.csv": rows(10, { scores: false }) };

test("ejecting changes no byte of any example's site", async () => {
  const [before, after] = [await exampleSite(), join(folderWith({}), "site")];
  for (const id of readdirSync(join(EXAMPLES, "reports")))
    expect((await succeed(EXAMPLES, "eject", `reports/${id}`)).stdout).toBe(`${join("reports", id, "page.mdx")}\n`);
  expect((await buildExamples(after)).stderr).not.toContain("page.mdx");
  expect(differingFiles(before, after)).toEqual([]);
});

describe("eject", () => {
  const project = folderWith({ ...DATA, "reports/a/report.yaml": TWO_RUNS });

  test("finds a project's only report and its task, and never overwrites a page", async () => {
    await succeed(project, "eject");
    expect(readFileSync(join(project, "reports/a/page.mdx"), "utf8")).toBe(builtInTemplate("classification"));
    writeIn(project, "reports/a/page.mdx", "Mine.");
    expect(await evalbook(project, "eject", "reports/a/report.yaml")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("page.mdx: the report has a page of its own already"),
    });
    expect(readFileSync(join(project, "reports/a/page.mdx"), "utf8")).toBe("Mine.");
  });

  test.each([
    ["old.csv", "a page is kept beside a report.yaml"],
    [".", "the project has 2"],
  ])("refuses %s", async (path, message) => {
    writeIn(project, "reports/b/report.yaml", TWO_RUNS);
    expect(await evalbook(project, "eject", path)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(join(project, "reports/b/page.mdx"))).toBe(false);
  });
});

describe("a team's template", () => {
  const project = folderWith({
    ...DATA,
    "reports/scored/report.yaml": TWO_RUNS,
    "reports/scored/index.mdx": "## Notes\n\nOf the author.",
    "reports/labels/report.yaml": "runs: {only: ../../labels.csv}",
    "content/templates/logo.svg": "<svg/>",
    "content/templates/team.json": '"Risk team"',
    "content/templates/classification.mdx": `import team from "./team.json";

<Summary />

## Notes

![Logo](logo.svg) {team} found <Value metric="accuracy" />.

<Chart id="roc" />
<Formula metric="roc_auc" />
<Live id="threshold" />

<Section id="roc">The area is <Value metric="roc_auc" />.</Section>
<Section id="comparison" />
<FromTheAuthor />
`,
  });
  const articleOf = (id) => pageAt(join(project, "site"), `reports/${id}/index.html`).querySelector("article");
  beforeAll(() => succeed(project, "build"));

  test("gives each report its own numbers, and leaves out what a report lacks", () => {
    const shown = (id) => ({
      values: [...articleOf(id).querySelectorAll(".value")].map(({ textContent }) => textContent),
      parts: [
        ".prose > [data-figure=roc]",
        ".prose > [data-metric=roc_auc]",
        ".prose > .live",
        "#roc",
        "#comparison",
      ].filter((selector) => articleOf(id).querySelector(selector)).length,
    });
    expect(shown("scored")).toEqual({ values: ["85.00%", "0.8500"], parts: 5 });
    expect(shown("labels")).toEqual({ values: ["95.00%"], parts: 0 });
    expect([...articleOf("scored").querySelectorAll("[id^=notes]")].map(({ id }) => id)).toEqual(["notes", "notes-2"]);
    expect(deadLinksIn(join(project, "site"))).toEqual([]);
    expect(existsSync(join(project, "site/templates"))).toBe(false);
  });

  test("is what eject writes, with its images and imports still found", async () => {
    for (const id of ["scored", "labels"]) await succeed(project, "eject", `reports/${id}`);
    expect(readFileSync(join(project, "reports/labels/page.mdx"), "utf8")).toContain(
      "../../content/templates/logo.svg",
    );
    await succeed(project, "build", "--out", "after");
    expect(differingFiles(join(project, "site"), join(project, "after"))).toEqual([]);
  });

  test.each([
    ["reports/labels/page.mdx", '\n<Chart id="residuals" />', /page\.mdx, line 2: there is no chart "residuals"/],
    ["reports/labels/page.mdx", '\n<Formula metric="rmse" />', /page\.mdx, line 2: there is no metric "rmse"/],
    [
      "reports/labels/page.mdx",
      '<Section id="accuracy">\n<Value metric="f9" />\n</Section>',
      /line 2: there is no metric "f9"/,
    ],
    ["reports/labels/page.mdx", "{[<Summary />]}", /page\.mdx: a block of the page/],
    ["reports/scored/index.mdx", "<Summary />", /index\.mdx, line 1: <Summary> can stand only in a report's page/],
    ["content/templates/clasification.mdx", "", /clasification\.mdx: .*Did you mean "classification"/s],
  ])("%s with %j stops the build", async (name, text, message) => {
    writeIn(project, name, text);
    expect(await evalbook(project, "build")).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    writeIn(project, name, "");
  });
});

describe("a page of the author's", () => {
  const PAGES = {
    reordered: builtInTemplate("classification").split("\n").reverse().join("\n\n"),
    cut: '<Summary />\n<Section id="roc" />\n<Section id="pr" />',
    "cut-formulas": builtInTemplate("classification").replace('<Section id="accuracy" />', ""),
    "own-formula": '<Summary />\n\n<Formula metric="accuracy" run="old" />\n<Formula metric="accuracy" />\n\n<Gates />',
    whole: builtInTemplate("classification"),
    extended: `${builtInTemplate("classification")}\nMore words.`,
    words: 'Only words, and <Value report="whole" metric="accuracy" run="old" />.',
  };
  const VOID = "runs: {old: ../../old.csv, new: ../../short.csv}\n";
  const project = folderWith({
    ...DATA,
    ...Object.fromEntries(
      Object.entries(PAGES).flatMap(([id, text]) => [
        [`reports/${id}/report.yaml`, `title: Churn\n${TWO_RUNS}gates: [accuracy >= 0.9]`],
        [`reports/${id}/page.mdx`, text],
      ]),
    ),
    "reports/cut/index.mdx": "Not shown.",
    "short.csv": rows(4, { count: 150 }),
    "reports/failed/report.yaml": `${TWO_RUNS}gates: [accuracy >= 0.99]`,
    "reports/failed/page.mdx": "All is well.",
    "reports/void/report.yaml": VOID,
    "reports/void/page.mdx": 'All is well.\n\n<Section id="accuracy" />',
    "reports/void-late/report.yaml": VOID,
    "reports/void-late/page.mdx": "All is well.\n\n<Summary />",
    "reports/void-other/report.yaml": "runs: {old: ../../old.csv, short: ../../short.csv, new: ../../new.csv}",
    "reports/void-other/page.mdx": "All is well.",
    "reports/other-test-set/report.yaml": "runs: {stored: ../../stored.json, new: ../../new.csv}",
    "reports/other-test-set/page.mdx": "All is well.",
  });
  const site = join(project, "site");
  const page = memoize((id) => pageAt(site, `reports/${id}/index.html`), 20);
  const linksIn = (element, selector) => [...element.querySelectorAll(selector)].map((own) => own.getAttribute("href"));
  let warnings: string[];
  beforeAll(async () => {
    writeIn(project, "stored.json", (await succeed(project, "metrics", "short.csv", "--json")).stdout);
    warnings = (await succeed(project, "build")).stderr.split("\n").filter((line) => line.includes(".mdx"));
  });

  test("has no dead link and no id twice, however it is reordered or cut", () => {
    expect(deadLinksIn(site)).toEqual([]);
    for (const id of Object.keys(PAGES)) {
      const ids = [...page(id).querySelectorAll("[id]")].map((element) => element.id);
      expect(ids).toEqual([...new Set(ids)]);
      const listed = linksIn(page(id), ".outline a").map((link) => link.slice(1));
      expect(listed).toEqual(ids.filter((own) => listed.includes(own)));
    }
    expect(linksIn(page("reordered"), ".outline a").at(-1)).toBe("#headline");
    expect(linksIn(page("cut"), ".outline a")).toEqual(["#headline", "#roc", "#pr"]);
    expect(linksIn(pageAt(site, "reports/cut/runs/old/index.html"), "h2 a")).toEqual(["#roc", "#pr"]);
  });

  test("links a finding to its section, or to nothing if that was cut", () => {
    const findings = (id) => [...page(id).querySelectorAll(".findings li")].map(({ textContent }) => textContent);
    expect(linksIn(page("reordered"), ".findings a")).toContain("#slices");
    expect(findings("cut")).toEqual(findings("whole"));
    expect(linksIn(page("cut"), ".findings a[href]")).toEqual([]);
  });

  test("links a number to its formula wherever that stands", () => {
    const target = (id, anchor) => {
      expect(linksIn(page(id), ".to-formula")).toContain(`#${anchor}`);
      return page(id).getElementById(anchor);
    };
    expect(target("cut-formulas", "formula-accuracy").closest("#summary-formulas")).not.toBeNull();
    expect(target("own-formula", "formula-accuracy").textContent).toContain("85");
    expect(target("own-formula", "formula-accuracy-old").textContent).toContain("75");
    expect(linksIn(page("cut"), ".to-formula")).not.toContain("#formula-accuracy");
  });

  test("has its gates in the summary, unless it puts them elsewhere", () => {
    expect(page("cut").querySelector("#headline #gates").textContent).toContain("failed");
    expect(page("own-formula").querySelector("article > #gates").textContent).toContain("failed");
  });

  test("differs from the template by the words that were added, and no more", () => {
    const text = (id) => page(id).querySelector("article").textContent.replace(/\s/g, "");
    expect(text("extended")).toBe(`${text("whole")}Morewords.`);
  });

  test.each(["void", "void-late", "void-other"])("%s says at its top what voids the verdict", (id) => {
    expect(page(id).querySelector("article").textContent).toMatch(/lacks 50 rows.*All is well/s);
  });

  test("says at its top that a gate failed, if it shows no gates", () => {
    expect(page("failed").querySelector("header .gates").textContent).toMatch(/failed.*accuracy >= 0.99/s);
  });

  test("says at its top why a verdict is withheld", () => {
    expect(page("other-test-set").querySelector("header .warnings").textContent).toMatch(/test set/);
  });

  test("keeps that readable without JavaScript in one file that had to be compressed", async () => {
    const read = async (path) => (existsSync(join(site, path)) ? readFileSync(join(site, path)) : undefined);
    const html = await inlinedPage("reports/void/index.html", read, 0, en);
    expect([html.includes("lacks 50 rows"), html.includes("All is well")]).toEqual([true, false]);
  });

  test("gets a warning if it leaves out the report's index.mdx", () => {
    expect(warnings).toEqual([expect.stringMatching(/cut.index\.mdx: the file is not shown\. Add <FromTheAuthor/)]);
  });

  test("is what one file holds, with the numbers of a report that it names", async () => {
    await succeed(project, "build", "reports/words", "--out", "words.html");
    expect(pageAt(project, "words.html").querySelector(".prose").textContent.trim()).toBe("Only words, and 75.00%.");
  });
});
