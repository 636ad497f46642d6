import { existsSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inputErrorsIn } from "../../src/core/errors.ts";
import { loadProject } from "../../src/project/project.ts";
import { readGivenBaseline } from "../../src/project/stored/given-baseline.ts";
import { evalbook } from "../support/cli.ts";
import { folderWith, refusalOf, reportOf, writeIn } from "../support/files.ts";
import { deadLinksIn, pageAt } from "../support/site.ts";
import { member, suiteFiles } from "../support/suites.ts";

/** Of 60 rows, `wrong` are wrong. */
const report = (id, wrong = 6, yaml = "") => member(`reports/${id}`, "classes", { model: wrong }, yaml);
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const reportsAt = async (path, flags) => (await loadProject(path, flags)).reports.map((entry) => entry.report);
const idsAt = async (path) => (await reportsAt(path)).map(({ id }) => id);
const faultOf = (files) =>
  loadProject(folderWith(files)).then(
    () => "accepted",
    (error) => inputErrorsIn(error)[0].message,
  );

describe("ids", () => {
  test("are paths, whatever is named, and the report has its team's metrics", async () => {
    const root = folderWith({
      ...report("risk/eu/churn"),
      ...report("risk/fraud"),
      ...report("spam"),
      "content/metrics/classification/wrong.mdx": "---\ntitle: Wrong\nformula: 1 - accuracy\nbetter: lower\n---\n",
    });
    expect(await idsAt(root)).toEqual(["risk/eu/churn", "risk/fraud", "spam"]);
    expect(await idsAt(join(root, "reports/risk"))).toEqual(["risk/eu/churn", "risk/fraud"]);
    for (const path of ["reports/risk/eu/churn", "reports/risk/eu/churn/report.yaml", "reports/risk/eu"]) {
      const [{ id, title, runs }] = await reportsAt(join(root, path));
      expect([id, title]).toEqual(["risk/eu/churn", "risk/eu/churn"]);
      expect(runs[0].metrics.wrong.value).toBeCloseTo(0.1, 12);
    }
  });

  test("a report's sub-folders are its own, but for those that a suite lists", async () => {
    const root = folderWith({
      ...report("churn"),
      ...report("churn/old"),
      "reports/churn/data/notes.txt": "",
      "reports/all/report.yaml": "suite: [a, sets/b, _c]",
      ...report("all/a"),
      ...report("all/sets/b"),
      ...report("all/_c"),
      "reports/all/data/notes.txt": "",
    });
    const reports = await reportsAt(root);
    expect(reports.map(({ id }) => id)).toEqual(["all", "all/a", "all/sets/b", "churn"]);
    expect(reports[0].datasets.map((own) => own.report)).toEqual(["all/a", "all/sets/b", "all/datasets/_c"]);
    const { stderr } = await evalbook(root, "build");
    expect(stderr.match(/\S+: the report is not read/g)).toEqual([
      "reports/churn/old/report.yaml: the report is not read",
    ]);
  });

  test("a link back to a folder above is not followed", async () => {
    const root = folderWith(report("risk/churn"));
    symlinkSync("..", join(root, "reports/risk/loop"));
    expect(await idsAt(root)).toEqual(["risk/churn"]);
  });

  test("a repository that lies in some folder called reports is on its own", async () => {
    const home = folderWith({
      ...report("ours/eval"),
      "reports/ours/.git/HEAD": "",
      ...report("theirs/reports/risk/churn"),
    });
    expect(await idsAt(join(home, "reports/ours/eval"))).toEqual(["eval"]);
    expect(await idsAt(join(home, "reports/theirs"))).toEqual(["risk/churn"]);
    expect(await evalbook(join(home, "reports/theirs"), "build")).toMatchObject({ code: 0 });
  });

  const holding = (folder) => ({ "reports/all/report.yaml": `suite: [${folder}]`, ...report(`all/${folder}`) });
  test.each([
    [{ ...report("risk/churn"), "reports/risk/data/deep/a.csv": "" }, /risk\/data: the folder has no report.yaml/],
    [holding("card"), /"all\/card" would be published under "card", which "all" keeps/],
    [holding("Runs/a"), /"all\/Runs\/a" would be published under "runs"/],
    [holding("datasets/a"), /"all\/datasets\/a" would be published under "datasets"/],
    [{ ...report("Risk/churn"), ...report("risk/churn") }, /"Risk\/churn" and "risk\/churn" differ only in case/],
    [report("risk/reports/churn"), /risk\/reports: a folder called reports starts a project/],
    [{ ...report("risk/churn"), "reports/risk/evalbook.yaml": "" }, /reports\/risk: its evalbook.yaml/],
    [{ ...report("risk/card"), ...report("datasets/runs") }, /^accepted$/],
  ])("folders that cannot be told apart are refused: %#", async (files, message) => {
    expect(await faultOf(files)).toMatch(message);
  });
});

describe("commands", () => {
  test("a built site is a baseline for reports that moved, and its suites' parts are not", async () => {
    const gates = "primary: accuracy\ngates: [accuracy not worse by 0.5]";
    const root = folderWith({
      ...report("risk/churn", 6),
      ...report("risk/fraud", 12),
      ...report("stays/put", 3),
      ...under("reports/language/all", suiteFiles()),
    });
    expect(await evalbook(root, "build")).toMatchObject({ code: 0 });
    expect(deadLinksIn(join(root, "site"))).toEqual([]);
    renameSync(join(root, "reports/risk"), join(root, "reports/credit"));
    renameSync(join(root, "reports/language"), join(root, "reports/text"));
    // All three share a test set, and the files of these two change too.
    for (const [name, text] of Object.entries({
      ...report("credit/churn", 7, gates),
      ...report("credit/fraud", 8, gates),
    }))
      writeIn(root, name, text);
    const flags = { overrides: { baseline: join(root, "site") } };
    const [churn, fraud, put, suite] = await reportsAt(root, flags);
    expect([churn, fraud, put].map(({ runs }) => runs[0].metrics.accuracy.value)).toEqual([0.9, 0.8, 0.95]);
    expect(churn.gates).toMatchObject([{ passed: true }]);
    expect(suite.warnings.map(({ code }) => code)).not.toContain("baseline-not-used");
    expect((await reportsAt(join(root, "reports/credit/fraud"), flags))[0].runs[0].metrics.accuracy.value).toBe(0.8);

    const stored = (await readGivenBaseline(join(root, "site"))).reports.map(({ id }) => id);
    expect(stored).toEqual(["language/all", "risk/churn", "risk/fraud", "stays/put"]);
  });

  test("--accept-new, record, eject, card and init take a nested report", async () => {
    const root = folderWith({
      ...report("risk/churn", 6, "model: {name: A}"),
      ...report("risk/fraud", 6, "model: {name: B}"),
    });
    expect((await evalbook(root, "check", "--accept-new", "churn")).stderr).toContain('"risk/churn"');
    const recorded = await evalbook(root, "record", "reports/risk/churn", "--as", "v1", "--accept-new", "risk/churn");
    expect(recorded.stdout).toBe("reports/risk/churn/history/v1.json\n");
    expect((await evalbook(root, "eject", "reports/risk/fraud")).stdout).toBe("reports/risk/fraud/page.mdx\n");

    writeFileSync(join(root, "README.md"), "# Ours\n");
    await evalbook(root, "card", "reports/risk/churn", "--into", "README.md");
    const second = await evalbook(root, "card", "reports/risk/fraud", "--into", "README.md");
    expect(second.stderr).not.toContain("there is also a card");
    expect(readFileSync(join(root, "README.md"), "utf8").match(/evalbook:start/g)).toHaveLength(2);

    await evalbook(root, "init");
    expect(existsSync(join(root, "reports/example"))).toBe(false);
  });

  test("a page cites a nested report, and the site may not lie where reports are looked for", async () => {
    const root = folderWith({
      ...report("risk/churn"),
      ...report("ads/churn", 12),
      "reports/risk/churn/index.mdx": '<Value report="ads/churn" metric="accuracy" />',
    });
    expect(await evalbook(root, "build", "reports/risk/churn")).toMatchObject({ code: 0 });
    const page = pageAt(join(root, "site"), "reports/risk/churn/index.html");
    expect(page.querySelector(".prose .value").textContent).toBe("80.00%");
    expect((await evalbook(root, "build", "--out", "reports/risk/site")).stderr).toContain("looks for inputs");
    const overOther = await evalbook(root, "build", "reports/risk/churn", "--out", "reports/ads/churn");
    expect(overOther.stderr).toContain("holds an input");
  });
});

describe("owner, tags and date", () => {
  const files = (yaml) => ({ "report.yaml": `runs: {a: a.csv}\n${yaml}`, "a.csv": "y_true,y_pred\n1,1\n0,1\n0,0\n" });

  test("are kept as typed, also beside `suite`", async () => {
    const yaml = "owner: Risk team\ntags: [fraud, 1.10, fraud]\ndate: 2026-03-31";
    const wanted = { owner: "Risk team", tags: ["fraud", "1.10"], date: "2026-03-31" };
    expect(await reportOf(files(yaml))).toMatchObject(wanted);
    const suite = { "report.yaml": `suite: [reports/a, reports/b]\n${yaml}`, ...report("a"), ...report("b") };
    expect(await reportOf(suite)).toMatchObject(wanted);
    expect((await reportOf(files("tags: fraud"))).tags).toEqual(["fraud"]);
  });

  test("the date is the author's, or else the history's, and never today's", async () => {
    const root = folderWith(files(""));
    const dateOf = async (...set) => (await reportsAt(root, { overrides: { set } }))[0].date;
    expect(await dateOf()).toBeUndefined();
    await evalbook(root, "record", "--as", "b", "--date", "2026-05-01");
    await evalbook(root, "record", "--as", "c", "--date", "2026-02-01");
    expect(await dateOf()).toBe("2026-05-01");
    expect(await dateOf("date=2026-01-15")).toBe("2026-01-15");
  });

  test.each([
    ["date: 2026-02-30", /`date` is "2026-02-30".*Give a day such as/s],
    ["date: 03/04/2026", /`date` is "03\/04\/2026"/],
    ['tags: [a, " "]', /`tags.1`.*Give some text/s],
    ["owner: [Ann, Bo]", /`owner` is /],
  ])("%s is refused", async (yaml, message) => {
    expect(await refusalOf(files(yaml))).toMatch(message);
  });
});
