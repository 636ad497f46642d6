import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { catalogueOf } from "../../src/project/catalogue.ts";
import { loadSite, prebuiltWikiPath } from "../../src/project/load-site.ts";
import { loadProject } from "../../src/project/project.ts";
import { evalbook, REPOSITORY } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { deadLinksIn, filesIn, pageAt } from "../support/site.ts";
import { longTable, member, projectFiles } from "../support/suites.ts";

const PETS = "dataset: {name: pets, description: Cats and <b>dogs</b>.}\n";
const SIZES = Object.fromEntries([..."abcdefg"].map((name) => [name, 100]));
const passed = (counts) => Object.fromEntries(Object.keys(SIZES).map((name, index) => [name, counts[index]]));
const FILES = {
  ...projectFiles(
    {
      ...member("first", "classes", { v1: 30, v2: 6 }, `${PETS}primary: accuracy\nmodel: {name: Second}`),
      ...member("second", "classes", { v2: 6, v3: 0 }, `${PETS}primary: accuracy`),
      ...member("prices", "prices", { v2: 2 }),
      ...member("unrelated", "prices", { other: 2 }),
      "suite/report.yaml": "runs: {all: all.csv}\ncolumns: {dataset: benchmark}",
      "suite/all.csv": longTable(
        { base: passed(Array(7).fill(50)), "team/wide": passed([50, 20, 51, 80, 49, 10, 90]) },
        SIZES,
      ),
    },
    { v1: "", "team/wide": "", v8: "" },
  ),
  "models/v2.mdx": `---\nname: Second <i>try</i>\nowner: Vision\nlimitations: [No birds.]\n---\n## Results\n\nIt scores <Value report="second" metric="accuracy" />. See [pets](/datasets/pets/) and [this](/models/v9/).\n`,
  "content/models/choosing.mdx": "---\ntitle: Choosing\n---\nTake [the second](/models/v2/#failures).",
  "content/datasets/pets.mdx": "---\ntitle: Our pets\n---\nCollected in spring.",
};
const textsOf = (page, selector) =>
  [...page.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
const linksOf = (page, selector) =>
  [...page.querySelectorAll(`${selector} a[href]`)].map((own) => own.getAttribute("href"));

describe("a project with models", async () => {
  const root = folderWith(FILES);
  cpSync(join(REPOSITORY, "reports/weekly-releases"), join(root, "reports/weekly"), { recursive: true });
  writeIn(root, "models/v7.mdx", "");
  const site = join(root, "site");
  const built = await evalbook(root, "build", "--out", "site");
  const page = (path) => pageAt(site, `${path}/index.html`);

  test("only the link that is dead is warned of, with its line", () => {
    expect(built.code).toBe(0);
    expect(built.stderr.match(/^warning: .*link.*/gm)).toEqual([expect.stringMatching(/v2\.mdx.*8.*"\/models\/v9\/"/)]);
    expect(deadLinksIn(site)).toEqual(["models/v2/index.html → ../../models/v9/index.html"]);
  });

  test("a model's page has each data set once, on an axis of its own, with its standing in each report", () => {
    const own = page("models/v2");
    expect(textsOf(own, "h1")).toEqual(["Second <i>try</i>"]);
    expect(textsOf(own, ".results tbody th > a")).toEqual(["pets", "prices"]);
    expect(textsOf(own, ".results td.number")[0]).toBe("90.00% 79.85% to 95.34%");
    expect(textsOf(own, ".results .verdict")).toEqual(["worse than v3", "better than v1", "not compared"]);
    expect(textsOf(own, ".glance .strip > span")).toEqual(["0%", "100%", "0", "2"]);
    expect(own.querySelector(".glance circle").getAttribute("cx")).toBe("90%");
    expect(textsOf(own, ".limits > ul")).toEqual(["No birds."]);
  });

  test("its text is about its own run, and takes none of the page's anchors", () => {
    expect(textsOf(page("models/v2"), ".prose .value")).toEqual(["90.00%"]);
    expect(page("models/v2").querySelector(".prose h2").id).toBe("results-2");
  });

  test("of many data sets, the first screen shows the average and both ends", () => {
    const own = page("models/team/wide");
    expect(textsOf(own, ".glance .name > a")).toEqual(["suite", "d", "g", "b", "f"]);
    expect(textsOf(own, ".glance .score")[0]).toBe("50.00%");
    expect(textsOf(own, ".tally .key > span")).toEqual(["best on 2", "tied for best on 3", "behind on 2"]);
    expect(textsOf(own, ".results tbody tr")).toHaveLength(8);
  });

  test("a history is the candidate's", () => {
    expect(textsOf(page("models/v8"), ".histories .figure-title")).toEqual(["ROC AUC over time"]);
    expect(textsOf(page("models/v7"), ".histories")).toEqual([]);
  });

  test("a data set's page joins its reports, and shows the team's page of that address", () => {
    const own = page("datasets/pets");
    expect(textsOf(own, "h1, .lead, .prose")).toEqual(["Our pets", "Cats and <b>dogs</b>.", "Collected in spring."]);
    expect(textsOf(own, ".results tbody th > a")).toEqual(["v3", "Second <i>try</i>", "v1"]);
    expect(textsOf(own, ".standing b")).toEqual([]);
    expect(linksOf(own, ".page-list")).toEqual(["../../reports/first/index.html", "../../reports/second/index.html"]);
    expect(existsSync(join(site, "datasets/unrelated"))).toBe(false);
    expect(textsOf(page("models/choosing"), "h1")).toEqual(["Choosing"]);
  });

  test("reports, cards, suites and search lead to the pages", () => {
    expect(linksOf(page("reports/second"), ".facts")).toEqual([
      "../../models/v2/index.html",
      "../../datasets/pets/index.html",
    ]);
    expect(linksOf(page("reports/first/card"), ".page-head")).toContain("../../../models/v2/index.html");
    expect(linksOf(page("reports/suite"), ".suite thead")).toEqual(["../../models/team/wide/index.html"]);
    const { pages } = JSON.parse(readFileSync(join(site, "assets/names.js"), "utf8").replace(/^.*?=|;$/g, ""));
    expect(pages).toContainEqual(expect.objectContaining({ kind: "Model", names: ["v2", "Vision"] }));
    expect(pages).toContainEqual(expect.objectContaining({ kind: "Data set", title: "pets" }));
  });

  test("one report alone has neither the pages nor links to them", async () => {
    expect((await evalbook(root, "build", "reports/first", "--out", "alone")).code).toBe(0);
    const alone = join(root, "alone");
    expect(filesIn(alone).filter((path) => /^(models|datasets)\//.test(path))).toEqual([
      "datasets/pets/index.html",
      "models/choosing/index.html",
    ]);
    expect(textsOf(pageAt(alone, "datasets/pets/index.html"), ".results")).toEqual([]);
    expect(linksOf(pageAt(alone, "reports/first/index.html"), ".facts").join()).not.toMatch(/models|datasets/);
  });

  test("a cached report's page follows a model's new name", async () => {
    writeIn(root, "models/v1.mdx", "---\nname: Renamed\n---\n");
    await evalbook(root, "build", "--out", "again");
    expect(textsOf(pageAt(join(root, "again"), "reports/first/index.html"), ".facts a")).toContain("Renamed");
  });
});

test.each([
  [{ "models/v1.mdx": 'Text.\n\n<Value metric="acuracy" />' }, /v1\.mdx.*3.*no metric "acuracy"/s],
  [{ "models/v1.mdx": '<Value report="b" metric="accuracy" />' }, /v1\.mdx.*1.*"v1" has no run in the report "b"/s],
  [{ "content/models/v1.mdx": "Text." }, /content.models.v1\.mdx.*\/models\/v1\/ belongs to the model/s],
])(
  "a fault around a model's page stops the build (%#)",
  async (files, message) => {
    const reports = { ...member("a", "classes", { v1: 3 }), ...member("b", "classes", { v2: 3 }) };
    const root = folderWith({ ...projectFiles(reports, { v1: "" }), ...files });
    expect(await evalbook(root, "build", "--out", "site")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  },
  60_000,
);

test("names that differ only in case get addresses that a Mac can tell apart", async () => {
  const reports = {
    ...member("a", "classes", { v1: 3 }, "dataset: {name: Pets}"),
    ...member("b", "classes", { v1: 3 }, "dataset: {name: pets}"),
  };
  const project = await loadProject(folderWith(projectFiles(reports, { v1: "name: One\nowner: Vision" })));
  const { models, datasets } = catalogueOf(await loadSite(project, { usePrebuiltWiki: true }));
  expect(models).toEqual([{ id: "v1", title: "One", owner: "Vision", address: "/models/v1/", reports: ["a", "b"] }]);
  expect(datasets.map(({ address }) => address)).toEqual([
    "/datasets/Pets/",
    expect.stringMatching(/^\/datasets\/pets-\w+\/$/),
  ]);
});

test("no example but the suite has a run with the example model's name", () => {
  const { examples } = JSON.parse(readFileSync(prebuiltWikiPath("en"), "utf8"));
  const named = examples.filter(({ runs }) =>
    runs.some(({ id }) => existsSync(join(REPOSITORY, "models", `${id}.mdx`))),
  );
  expect(named.map(({ id }) => id)).toEqual(["language-suite"]);
});
