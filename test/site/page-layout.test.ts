import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { loadSite } from "../../src/project/load-site.ts";
import { loadExamples } from "../../src/project/project.ts";
import { namesSection } from "../../src/project/site.ts";
import { BUILT_IN_TEMPLATES } from "../../src/project/templates.ts";
import { runsWithPages } from "../../src/render/addresses.ts";
import { leadingRun, PLACES } from "../../src/results/report.ts";
import { prepareSite } from "../../src/site/integration/site-plugin.ts";
import { closingSections, sectionsOf } from "../../src/site/page/sections.ts";
import { pageKinds } from "../../src/tasks/registry.ts";
import { folderWith } from "../support/files.ts";
import { builtInPageOf, builtInTemplate, pageFrom } from "../support/pages.ts";

const examples = await loadExamples();
const example = (id) => examples.find((report) => report.id === id);
const sectionsOn = (page) => page.blocks.flatMap(({ sections }) => sections);
const idsOn = (page) => sectionsOn(page).map(({ section }) => section.id);
const outlineOf = (page) => page.outline.map(({ id, part }) => (part ? `${part}: ${id}` : id));
const without = (text, pattern) => text.replace(pattern, "");
const added = (id, place) => ({ id, place, title: id, text: [], formulas: [], figures: [] });

test("each task has a template, and one more serves any other", () => {
  expect(readdirSync(BUILT_IN_TEMPLATES).sort()).toEqual([...pageKinds(), "default"].map((id) => `${id}.mdx`).sort());
});

test("the built-in templates name every section of the examples, once, and closed where the report has it so", () => {
  for (const report of examples)
    for (const run of [leadingRun(report), ...runsWithPages(report)]) {
      const all = [
        ...sectionsOf(report, run, en),
        ...(run === leadingRun(report) ? closingSections(report, [], en) : []),
      ];
      const expected = all.filter(({ section }) => !section.id.startsWith("team-"));
      const named = sectionsOn(pageFrom(without(builtInTemplate(report.task), /^<Rest.*/gm), report, { run }));
      expect(
        named
          .filter(({ section }) => section.id !== "summary-formulas")
          .map(({ section, isClosed }) => [section.id, isClosed])
          .sort(),
        `${report.id} ${run.id}`,
      ).toEqual(expected.map(({ section, place }) => [section.id, place === "details" || place === "method"]).sort());
    }
});

test("the default template loses no section of any task", () => {
  for (const report of examples)
    expect(idsOn(pageFrom(builtInTemplate("default"), report)).sort()).toEqual(idsOn(builtInPageOf(report)).sort());
});

test("deleting the lines that name a section cuts it, and no other", () => {
  for (const report of examples) {
    const text = builtInTemplate(report.task);
    const all = idsOn(builtInPageOf(report)).filter((id) => id !== "summary-formulas");
    for (const id of all.filter((own) => text.includes(`<Section id="${own}" `))) {
      const left = idsOn(pageFrom(without(text, new RegExp(`^<Section id="${id}" .*`, "gm")), report));
      expect(left.filter((own) => own !== "summary-formulas")).toEqual(all.filter((own) => !namesSection(id, own)));
    }
  }
  const cut = pageFrom(without(builtInTemplate("classification"), /^<(Slices|Examples).*/gm), example("screening"));
  expect(outlineOf(cut).join()).toContain("Where it fails: classes,Metrics: comparison");
});

test.each([...pageKinds(), "default"])("%s.mdx shows a section that is newer than itself, in any part", (task) => {
  const report = example("diabetes");
  const sections = PLACES.map((place) => added(`new-${place}`, place));
  const shown = sectionsOn(pageFrom(builtInTemplate(task), { ...report, sections }));
  expect(shown.filter(({ section }) => /^new-/.test(section.id)).map(({ isClosed }) => isClosed)).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});

test("the line that names a section most exactly takes it", () => {
  const report = structuredClone(example("screening"));
  leadingRun(report).sections.push(added("fairness-2", "failures"));
  const text = '<Rest of="failures" />\n<Slices />\n<Section id="fairness" />\n<Section id="fairness-2" closed />';
  expect(pageFrom(text, report).blocks.map((block) => idsOn({ blocks: [block] }).join())).toEqual([
    "classes,mistakes,what-changed",
    "slice-changes,weak-spots,slices",
    "fairness",
    "fairness-2",
  ]);
});

test("the outline follows the page, and a part goes when all that is in it does", () => {
  const text = `# First
## Why

<Section id="roc">
### On the curve
</Section>
<Section id="history">
### Never shown
</Section>

# Empty
<Section id="leaderboard" />
<Gates />

# Sign-off
Agreed.

# Last
<Summary />`;
  const report = { ...example("breast-cancer"), gates: [] };
  expect(outlineOf(pageFrom(text, report))).toEqual([
    "First: why",
    "roc",
    "on-the-curve",
    "part.sign-off",
    "Last: headline",
  ]);
  expect(outlineOf(pageFrom(text, report, { run: report.runs[0] }))).toEqual(["First: roc"]);
});

test.each([
  [
    '<Summary />\n\n<Section id="rco" />',
    /page\.mdx, line 3: the task classification has no section "rco".*Did you mean "roc".*"accuracy".*"worked-curves"/s,
  ],
  ['<Section id="roc size" />', /line 1: the task classification has no section "size"/],
  ['<Section id="roc-2" />', /no section "roc-2"/],
  ['<Rest of="metrics" except="pr calibraton" />', /no section "calibraton".*Did you mean "calibration"/s],
  ['<Rest of="metric" />', /no part "metric".*"main", "failures", "metrics", "details" and "method"/s],
  ["<Rest />", /which part/],
  ['<Section id="roc" when="top" />', /no part "top"/],
  ["<Section />", /Give it an `id`/],
  ['<Section name="roc" />', /no prop "name".*"id", "when" and "closed"/s],
  ['<Section id={"roc"} />', /`id` must be written out/],
  ['<Section id="roc" closed={false} />', /takes no value/],
  ["\n<Sumary />", /line 2: there is no component <Sumary>.*Did you mean "Summary"/s],
  ['<Section id="roc" />\n<Section id="roc" closed />', /line 2: this <Section> is on line 1 too/],
  ["<Summary />\n<Summary />", /line 2: this <Summary> is on line 1 too/],
  ["<details>\n<Summary />\n</details>", /line 2: <Summary> stands inside/],
  ['See <Section id="roc" />.', /<Section> stands inside/],
  ["<Summary>Mine</Summary>", /cannot hold anything/],
  ["<Part />", /which part it is the title of/],
  ['<Part of="main" />', /no title for a part "main".*"failures", "metrics", "details" and "method"/s],
  ['<Part of="metrics">Mine</Part>', /cannot hold anything.*heading with one #/s],
  ['# At <Value metric="f1" />', /must be plain text/],
])("a page that says %j stops the build", async (text, message) => {
  const project = { reports: [{ report: example("iris"), folder: folderWith({ "page.mdx": text }) }], locale: en };
  await expect(prepareSite(await loadSite(project, { usePrebuiltWiki: true }))).rejects.toThrow(message);
});

test("a task without a template takes its names from the report and from the page's `except`", async () => {
  const report = { ...example("diabetes"), task: "clustering" };
  const prepared = async (text) => {
    const folder = folderWith({ "page.mdx": `<Section id="size" />\n<Section id="silhouette" />\n${text}` });
    return prepareSite(await loadSite({ reports: [{ report, folder }], locale: en }, { usePrebuiltWiki: true }));
  };
  await expect(prepared("")).rejects.toThrow(/line 2: the task clustering has no section "silhouette"/);
  await expect(prepared('<Rest of="metrics" except="silhouette" />')).resolves.toBeDefined();
});
