import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { evalbook } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { GOVERNED_PROJECT } from "../support/governed-wiki.ts";
import { deadLinksIn, pageAt } from "../support/site.ts";

let [project, built] = ["", undefined];
beforeAll(async () => {
  project = folderWith(GOVERNED_PROJECT);
  await evalbook(project, "record", "--as", "v1");
  const lost = "content/metrics/classification/lost.mdx";
  writeIn(project, lost, GOVERNED_PROJECT[lost].replace("sum(amount * fn)", "mean(amount * fn)"));
  built = await evalbook(project, "build");
});
const page = (path) => pageAt(join(project, "site"), `${path}/index.html`);
const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
const referenceOf = (id) =>
  Object.fromEntries(
    page(`metrics/classification/${id}`)
      .querySelectorAll(".wiki-overview > div")
      .map((row) => [textOf(row.querySelector("dt")), row.querySelectorAll("li").map(textOf)]),
  );

test("a metric that no report has the column for, and an unknown status, get warnings", () => {
  expect(built.code).toBe(0);
  expect(built.stderr.match(/^warning: .*/gm)).toEqual([
    expect.stringMatching(/fees\.mdx, line 2: no report has the metric "fees".*no column "amuont", but has "amount"/),
    expect.stringMatching(/fees\.mdx, line 3: this "status" has no effect/),
  ]);
  expect(deadLinksIn(join(project, "site"))).toEqual([]);
});

test("a metric's page says what it is built from, and which metrics, reports and gates use it", () => {
  expect(referenceOf("lost")).toMatchObject({
    Tags: ["money", "fraud"],
    "Used to build": ["Net loss (deprecated)"],
    "Used in": ["Card fraud"],
    Gates: ["lost <= 100 Card fraud"],
  });
  expect(referenceOf("net")["Built from"].sort()).toEqual(["Money lost", "Recall"]);
  expect(referenceOf("recall")["Used to build"]).toEqual(["Net loss (deprecated)"]);
});

test("a built-in page is worked through on the team's own run too", () => {
  const section = page("metrics/classification/recall").querySelector("#on-our-data").closest("section");
  expect(textOf(section)).toMatch(/Card fraud.*33\.33/);
});

test("a deprecated metric says so wherever it is used", async () => {
  expect(textOf(page("reports/fraud").querySelector("main"))).toMatch(/Accuracy \(deprecated\)/);
  expect(textOf(page("metrics/classification/net").querySelector(".page-head"))).toContain("Deprecated");
  expect((await evalbook(project, "card", "reports/fraud")).stdout).toContain("Net loss (deprecated)");
  expect((await evalbook(project, "check")).stderr).toContain('The team has deprecated the metric "net"');
});

test("the glossary has owners, and definitions without a formula", () => {
  const rows = page("glossary").querySelectorAll("tr[data-owner]");
  expect(
    rows.map((row) => [
      textOf(row.querySelector("a")),
      row.getAttribute("data-owner"),
      row.getAttribute("data-status"),
    ]),
  ).toEqual([
    ["Accuracy", "Risk team", "deprecated"],
    ["Money lost", "Risk team", "approved"],
    ["Chargeback rate", "Finance", "draft"],
  ]);
});

test("where a formula changed, the history's line breaks and the page says why", async () => {
  const [report] = JSON.parse((await evalbook(project, "metrics", "--json")).stdout).reports;
  const { text, figures } = report.sections.find(({ id }) => id === "history");
  const trendOf = (id) => figures.find((figure) => figure.id === `history-${id}`);
  expect(trendOf("lost").points.map(([, value]) => value)).toEqual([45, 7.5]);
  expect(["lost", "net", "recall"].map((id) => trendOf(id).breaks)).toEqual([[1], [1], []]);
  expect(text[0]).toContain('The formula of money lost changed at "now", from sum(amount * fn) to mean(amount * fn)');
  expect(text[0]).toContain("a name in the formula of net loss (deprecated) changed");
});
