import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { evalbook } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { deadLinksIn, filesIn, pageAt, texIn } from "../support/site.ts";

const AWKWARD = ["</script><b>", "{1+1}", "\\frac{$", 'a\'b & "c"', "__proto__"];
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const project = folderWith({
  "reports/churn/report.yaml": "title: Churn\nruns: {old: old.csv, new: new.csv}",
  "reports/churn/old.csv": "id,y_true,y_score\nprivate-1,1,0.4\nprivate-2,0,0.6\nprivate-3,1,0.8\nprivate-4,0,0.1\n",
  "reports/churn/new.csv": "id,y_true,y_score\nprivate-1,1,0.7\nprivate-2,0,0.6\nprivate-3,1,0.8\nprivate-4,0,0.1\n",
  "reports/churn/index.mdx":
    'Recall was <Value metric="recall" run="old" />, and $x^2$.\n\n<Formula metric="f2" />\n\n<Chart id="roc" />\n',
  "evalbook.yaml": "title: Risk & <Co>\nlinks: {Code: https://example.com/code, Rules: /guides/rules/}",
  "content/index.mdx": "Welcome to the risk models.",
  "content/guides/rules.mdx":
    '---\ntitle: Our rules\nreport: churn\n---\nRecall is <Value metric="recall" />. ![A "plan"](my%20plan.svg)',
  "content/guides/my plan.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
  "content/metrics/classification/cost.mdx":
    "---\ntitle: Cost in $ {a_b} 100%\nformula: (5 * fp + 200 * fn) / n\nbetter: lower\nowner: Risk team\n---\nOurs.",
  "content/metrics/classification/f1_macro.mdx": "We report macro F1, because rare classes matter.",
  "content/metrics/classification/recall.mdx": 'Old recall: <Value report="churn" run="old" metric="recall" />.',
  "content/metrics/classification/mcc.mdx": "---\ntitle: Our MCC\n---\nRewritten.",
  "reports/iris/report.yaml": "runs: {m: run.csv}",
  "reports/iris/run.csv": `y_true,y_pred\n${AWKWARD.map((label) => `${quoted(label)},${quoted(label)}`).join("\n")}`,
});
const site = join(project, "site");
const snapshot = () => filesIn(site).map((name) => [name, readFileSync(join(site, name), "latin1")]);

beforeAll(async () => {
  const { code, stderr } = await evalbook(project, "build");
  expect(code, stderr).toBe(0);
});

test("a formula stands filled in beside its chart", () => {
  const section = pageAt(site, "reports/churn/index.html").getElementById("precision-recall").parentElement;
  const steps = texIn(section.querySelector('[data-metric="precision"] .equation')).join(" ");
  expect(steps).toContain("\\frac{2}{2 + 1}");
  expect(steps).toContain("\\approx 66.67\\%");
  expect(section.querySelector("figure svg")).not.toBeNull();
});

test("the confusion matrix labels both axes", () => {
  const texts = [
    ...pageAt(site, "reports/churn/runs/old/index.html").querySelectorAll('[data-figure="confusion"] svg text'),
  ];
  expect(texts.map(({ textContent }) => textContent)).toEqual(
    expect.arrayContaining(["Actual", "Predicted", "TP", "FN"]),
  );
});

test("the author's prose places values, formulas and charts", () => {
  const prose = pageAt(site, "reports/churn/index.html").querySelector("#from-the-author");
  expect(prose.textContent).toContain("Recall was 50.00%");
  expect(texIn(prose)).toContain("x^2");
  expect(prose.querySelector('[data-metric="f2"]')).not.toBeNull();
  expect(prose.querySelector('[data-figure="roc"] svg')).not.toBeNull();
});

test("labels stay text in tables and charts", () => {
  const page = pageAt(site, "reports/iris/index.html");
  const textsOf = (selector) => [...page.querySelectorAll(selector)].map(({ textContent }) => textContent);
  expect(textsOf("tbody th")).toEqual(expect.arrayContaining(AWKWARD));
  expect(textsOf('[data-figure="classes"] svg text')).toEqual(expect.arrayContaining(AWKWARD));
  expect(page.querySelector("b")).toBeNull();
});

test("the wiki keeps its own examples, and links to the reports that use a metric", () => {
  expect(pageAt(site, "guides/iris/index.html").body.textContent).toContain("145 of the 150");
  const links = [...pageAt(site, "metrics/classification/roc_auc/index.html").querySelectorAll("main a")];
  expect(links.map((link) => link.getAttribute("href"))).toContain("../../../reports/churn/index.html");
});

test("the site has the team's title, links, welcome and pages", () => {
  const front = pageAt(site, "index.html");
  expect(front.querySelector("h1").textContent).toBe("Risk & <Co>");
  expect(front.querySelector("main").textContent).toContain("Welcome to the risk models.");
  expect([...front.querySelectorAll("nav a")].map((link) => link.getAttribute("href"))).toEqual(
    expect.arrayContaining(["https://example.com/code", "guides/rules/index.html"]),
  );
  const rules = pageAt(site, "guides/rules/index.html");
  expect(rules.querySelector(".prose").textContent).toContain("Recall is 100.00%");
  expect(rules.querySelector(".prose img").getAttribute("alt")).toBe('A "plan"');
  expect(pageAt(site, "metrics/classification/mcc/index.html").querySelector(".prose").textContent.trim()).toBe(
    "Rewritten.",
  );
});

test.each(["reports/churn/index.html", "metrics/classification/cost/index.html"])(
  "the team's metric stands filled in on %s",
  (path) => {
    const page = pageAt(site, path);
    const steps = texIn(page.querySelector('.formula[data-metric="cost"] .equation')).join(" ");
    expect(steps).toContain("\\frac{5 \\times 1 + 200 \\times 0}{4}");
    expect(steps).toContain("= 1.25");
    expect(page.querySelector("main").textContent).toContain("Risk team");
  },
);

test("a note joins the built-in page that explains its metric", () => {
  const page = pageAt(site, "metrics/classification/averages/index.html");
  expect(page.querySelector(".team-note").textContent).toContain("because rare classes matter");
  expect(page.querySelector('[data-metric="f1_weighted"]')).not.toBeNull();
  expect(pageAt(site, "metrics/classification/recall/index.html").querySelector(".team-note").textContent).toContain(
    "Old recall: 50.00%",
  );
});

test("the site carries the licences of the fonts and of KaTeX", () => {
  const notices = readFileSync(join(site, "assets/licences.txt"), "utf8");
  expect(notices).toMatch(/SIL OPEN FONT LICENSE/i);
  expect(notices).toContain("Khan Academy");
});

test("every link and asset is a relative path to something in the site", () => {
  expect(deadLinksIn(site)).toEqual([]);
  const fonts = readFileSync(join(site, "assets/evalbook.css"), "utf8").match(/(?<=url\(["']?)[^"')]+/g);
  expect(fonts).toContain("fonts/KaTeX_AMS-Regular.woff2");
  expect(filesIn(join(site, "assets"))).toEqual(expect.arrayContaining(fonts));
});

test("publishes the document that `metrics --json` prints, and no row or local path", async () => {
  const { stdout } = await evalbook(project, "metrics", "reports/churn", "--json");
  expect(readFileSync(join(site, "reports/churn/metrics.json"), "utf8")).toBe(stdout);
  expect(
    snapshot()
      .filter(([, text]) => text.includes("private-") || text.includes(project))
      .map(([name]) => name),
  ).toEqual([]);
});

test.each([
  ['Fine.\n\n<Value metric="recal" />', /index\.mdx, line 3: there is no metric "recal".*Did you mean "recall"/s],
  ["{nothing}", /index\.mdx: the page cannot be rendered: nothing is not defined/],
  ['import data from "./none.json";\n\n{data}', /index\.mdx: a page cannot be compiled: .*none\.json/],
])("a fault in a page exits 2 and leaves the site as it was (%#)", async (prose, message) => {
  const before = snapshot();
  writeFileSync(join(project, "reports/churn/index.mdx"), prose);
  const { code, stdout, stderr } = await evalbook(project, "build");
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(snapshot()).toEqual(before);
});
