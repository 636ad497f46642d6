import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inputErrorsIn } from "../../src/core/errors.ts";
import { memoize } from "../../src/core/memoize.ts";
import { loadSites } from "../../src/project/load-site.ts";
import { loadProject } from "../../src/project/project.ts";
import { BILINGUAL } from "../support/bilingual.ts";
import { evalbook } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { deadLinksIn, filesIn, pageAt } from "../support/site.ts";

const idsIn = (page) => [...page.querySelectorAll("main [id]:is(h2, h3, section, details)")].map(({ id }) => id);

describe("a site in two languages", async () => {
  const root = folderWith({
    ...BILINGUAL,
    "content/guides/review.mdx": "---\ntitle: Review\n---\nTwo people sign.",
    "content/zh/guides/review.mdx": "---\ntitle: 评审\n---\n",
    "content/guides/terms.mdx": "---\ntitle: Terms\n---\n## Churn",
    "content/zh/guides/terms.mdx": "---\ntitle: 术语\n---\n## 译者注\n\n## 流失",
  });
  const site = join(root, "site");
  const built = await evalbook(root, "build", "--out", "site");
  const page = memoize((path) => pageAt(site, `${path}/index.html`), 20);

  test("warns only of the translation whose headings differ", () => {
    expect(built.stderr.match(/^warning: .*/gm)).toEqual([expect.stringMatching(/zh.guides.terms\.mdx.*2 headings/)]);
  });

  test("has every page in both, and no dead link", () => {
    expect(built.code, built.stderr).toBe(0);
    const pages = filesIn(site).filter((path) => path.endsWith(".html"));
    const chinese = pages.filter((path) => path.startsWith("zh/")).map((path) => path.slice(3));
    expect(chinese).toEqual(pages.filter((path) => !path.startsWith("zh/")));
    expect(deadLinksIn(site)).toEqual([]);
  });

  test.each(["reports/churn", "metrics/classification/loss", "guides/iris"])(
    "%s names its language and its twin, whose sections have the same ids",
    (path) => {
      const [english, chinese] = [page(path), page(`zh/${path}`)];
      expect([english, chinese].map((own) => own.documentElement.getAttribute("lang"))).toEqual(["en", "zh-Hans"]);
      const target = (own, from, selector) => join(from, own.querySelector(selector).getAttribute("href"));
      for (const element of ["link", "header a"]) {
        expect(target(english, path, `${element}[hreflang=zh-Hans]`)).toBe(`zh/${path}/index.html`);
        expect(target(chinese, `zh/${path}`, `${element}[hreflang=en]`)).toBe(`${path}/index.html`);
      }
      expect(idsIn(english).length).toBeGreaterThan(0);
      expect(idsIn(chinese)).toEqual(idsIn(english));
    },
  );

  test("shows a team's translations, with no space where a line ends", () => {
    const report = page("zh/reports/churn").querySelector("main").textContent;
    for (const words of ["客户流失", "预期损失为 2.6。", "召回率为 70.28%。它很重要。"])
      expect(report).toContain(words);
    expect(page("zh/reports/churn").querySelector(".untranslated")).toBeNull();
    expect(page("zh/models/logistic").querySelector("main").textContent).toMatch(/逻辑回归模型.*一个线性模型。/s);
  });

  test.each([
    ["reports/price", "Prices of last spring."],
    ["guides/process", "See the loss."],
    ["guides/review", "Two people sign."],
  ])("marks %s as the original", (path, words) => {
    expect(page(`zh/${path}`).querySelector(".untranslated + [lang=en]").textContent).toContain(words);
    expect(page(path).querySelector(".untranslated")).toBeNull();
  });

  test("says that a model translated it", () => {
    expect(page("zh/guides/iris").querySelector("footer").textContent).toContain("语言模型");
  });

  test("each language's metrics.json has the same values and verdicts", () => {
    const [english, chinese] = ["", "zh"].map((lang) => {
      const [report] = JSON.parse(readFileSync(join(site, lang, "reports/churn/metrics.json"), "utf8")).reports;
      const values = report.runs.map(({ metrics, slices }) => [metrics, slices.map(({ label }) => label)]);
      return [values, report.comparisons, report.gates.map(({ finding, ...gate }) => gate)];
    });
    expect(chinese).toEqual(english);
  });

  test("a card changes language in place, and its ids do not", async () => {
    const cardIn = async (lang) => {
      const { code, stderr } = await evalbook(root, "card", "--model", "logistic", "--lang", lang, "--into", "CARD.md");
      expect(code, stderr).toBe(0);
      return readFileSync(join(root, "CARD.md"), "utf8");
    };
    const [english, chinese] = [await cardIn("en"), await cardIn("zh")];
    for (const words of ["一个线性模型。", "规模很小。", "## 局限性"]) expect(chinese).toContain(words);
    const ids = (card) => card.match(/^ *(- type|type|value|args|license):.*/gm);
    expect(ids(chinese)).toEqual(ids(english));
    expect(chinese).toContain('- name: "逻辑回归模型"');
    expect(await cardIn("en")).toBe(english);
  });
});

test("the files are evaluated once for both languages", async () => {
  const readsIn = async (languages) => {
    const read = [];
    const options = { inEachLanguage: true, languages, onRead: (path) => read.push(path) };
    const project = await loadProject(folderWith(BILINGUAL), {}, options);
    expect(project.others.length).toBe(languages.length - 1);
    return read.filter((path) => path.endsWith(".csv")).length;
  };
  expect(await readsIn(["en", "zh"])).toBe(await readsIn(["zh"]));
  expect(await readsIn(["zh"])).toBeGreaterThan(0);
});

test("a report's `lang` is its own, and --lang comes before it", async () => {
  const { "reports/price/run.csv": run } = BILINGUAL;
  const root = folderWith({
    "reports/a/report.yaml": "runs: {a: ../../run.csv}\nlang: zh",
    "reports/b/report.yaml": "runs: {b: ../../run.csv}",
    "run.csv": run,
  });
  const tasksIn = async (lang) =>
    (await loadProject(root, { overrides: { lang } })).reports.map(({ report }) => report.taskTitle);
  expect(await tasksIn()).toEqual(["回归", "Regression"]);
  expect(await tasksIn("en")).toEqual(["Regression", "Regression"]);
});

test("results that were stored in Chinese are a baseline in English", async () => {
  const root = folderWith({ ...BILINGUAL, "evalbook.yaml": "" });
  const stored = await evalbook(root, "metrics", "reports/churn", "--json", "--lang", "zh");
  writeIn(root, "stored.json", stored.stdout);
  const gate = ["--gate", "loss not worse by 1"];
  const { code, stdout } = await evalbook(root, "check", "reports/churn", "--baseline", "stored.json", ...gate);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/passed +loss not worse by 1 .*Expected loss changed by 0/),
  ]);
});

test("without `languages`, content/zh/ holds pages like any other folder", async () => {
  const { "reports/price/run.csv": run } = BILINGUAL;
  const files = { "reports/a/report.yaml": "runs: {a: run.csv}", "reports/a/run.csv": run };
  const project = await loadProject(folderWith({ ...files, "content/zh/notes.mdx": "---\ntitle: 笔记\n---\n" }));
  expect(project.team.content.map(({ slug }) => slug)).toEqual(["zh/notes"]);
});

test.each([
  ["an unknown language of a site", { "evalbook.yaml": "languages: [en, fr]" }, /evalbook\.yaml.*"?en"?.*"?zh"?/s],
  [
    "an unknown language of a report",
    { "reports/price/report.yaml": "runs: {only: run.csv}\nlang: cn" },
    /report\.yaml, line 2.*"?en"?.*"?zh"?/s,
  ],
  [
    "a translation with another formula",
    { "content/zh/metrics/classification/loss.mdx": "---\ntitle: 损失\nformula: fp / n\n---\n" },
    /loss\.mdx, line 3: `formula` differs/,
  ],
  [
    "a translation with another licence",
    { "content/zh/models/logistic.mdx": "---\nlicense: other\n---\n" },
    /logistic\.mdx, line 2.*license/s,
  ],
  [
    "a report's translation with a formula",
    { "content/zh/reports/churn.mdx": "---\nmetrics: {lost: {formula: fn}}\n---\n" },
    /Translate only the title and summary/,
  ],
  [
    "a translation of a metric that the report lacks",
    { "content/zh/reports/churn.mdx": "---\nmetrics: {lots: {title: 损失}}\n---\n" },
    /churn\.mdx: `metrics.lots` is not in the original/,
  ],
  [
    "a translation that adds a use",
    { "content/zh/models/logistic.mdx": "---\nintendedUse: 任何用途\n---\n" },
    /logistic\.mdx: `intendedUse` is not in the original/,
  ],
  [
    "a translation that loses a limitation",
    { "models/logistic.mdx": "---\nname: Logistic\nlimitations: [It is small., It is old.]\n---\n" },
    /`limitations` lists 1, and the original 2/,
  ],
  [
    "a translation of nothing",
    { "content/zh/guides/proces.mdx": "---\ntitle: 流程\n---\n" },
    /proces\.mdx.*translates nothing.*guides\/process/s,
  ],
])("%s is refused", async (_, files, message) => {
  const error = await loadProject(folderWith({ ...BILINGUAL, ...files }), {}, { inEachLanguage: true })
    .then((project) => loadSites(project, { usePrebuiltWiki: true }))
    .catch((thrown) => thrown);
  expect(inputErrorsIn(error)[0]?.message).toMatch(message);
});
