import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { evalbook } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { frontMatterOf } from "../support/hub.ts";
import { member, suiteFiles } from "../support/suites.ts";

const TOPICS = "primary: accuracy\ndataset: {id: acme/topics, taskId: main}\nmodel: {limitations: English only}\n";
const project = () =>
  folderWith({
    ...member("reports/topics", "classes", { old: 30, new: 6 }, TOPICS),
    ...member("reports/prices", "prices", { old: 2, new: 1 }),
    "models/new.mdx": "---\nname: Sorter\nintendedUse: Sorting mail.\n---\nIt is small.\n",
  });
const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const datasetsIn = (readme) => frontMatterOf(readme)["model-index"][0].results.map(({ dataset }) => dataset.type);

test("--model covers the project from one of its reports, and writes the README and the Hub's files once", async () => {
  const folder = project();
  const args = ["card", "reports/prices", "--model", "new", "--into", "README.md", "--eval-results", ".eval_results"];
  const { stderr } = await evalbook(folder, ...args);
  expect(datasetsIn(read(folder, "README.md"))).toEqual(["prices", "acme/topics"]);
  expect(read(folder, "README.md")).toContain("\nIt is small.\n");
  expect(readdirSync(join(folder, ".eval_results"))).toEqual(["topics.yaml"]);
  expect(parse(read(folder, ".eval_results/topics.yaml"))).toMatchObject([{ value: 90 }]);
  expect(stderr).toContain('leaves out "prices": there is no `id` and no `taskId`');
  expect(stderr).toContain(`gives the model's "limitations", which models/new.mdx lacks`);
  expect((await evalbook(folder, ...args)).stderr).toContain(
    "README.md was already up to date.\n.eval_results was already up to date.",
  );
});

test("a faulty file of results stops the command before the README is written", async () => {
  const folder = project();
  writeIn(folder, "results/topics.yaml", "value: 3\n");
  const args = ["card", "--model", "new", "--into", "README.md", "--eval-results", "results"];
  expect(await evalbook(folder, ...args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("results/topics.yaml: the file is not a YAML list"),
  });
  expect(read(folder, "results/topics.yaml")).toBe("value: 3\n");
  expect(existsSync(join(folder, "README.md"))).toBe(false);
});

test.each([
  [["--model", "nwe"], 'Did you mean "new"?'],
  [["reports/prices/new.csv", "--model", "new"], "--model needs a project"],
  [["--model", "new", "--run", "old"], "cannot be used with option '--run"],
])("card %j is refused", async (args, message) => {
  expect(await evalbook(project(), "card", ...args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test("stored results keep the model and the data set, unless the settings give others", async () => {
  const folder = folderWith(
    member(".", "classes", { new: 6 }, "model: {name: Sorter, intendedUse: Sorting mail.}\ndataset: {id: acme/topics}"),
  );
  writeIn(folder, "metrics.json", (await evalbook(folder, "metrics", "--json")).stdout);
  const { stdout } = await evalbook(folder, "card", "metrics.json");
  expect(frontMatterOf(stdout)["model-index"][0].name).toBe("Sorter");
  expect(datasetsIn(stdout)).toEqual(["acme/topics"]);
  expect(stdout).toContain("## Intended use\n\nSorting mail.");
  expect((await evalbook(folder, "card", "metrics.json", "--set", "model={name: Other}")).stdout).toContain("# Other");
});

test("stored results keep the facts of the candidate's file in models/", async () => {
  const folder = project();
  writeIn(folder, "metrics.json", (await evalbook(folder, "metrics", "reports/prices", "--json")).stdout);
  expect((await evalbook(folder, "card", "metrics.json")).stdout).toMatch(/# Sorter.*## Intended use\n\nSorting mail/s);
});

test("the stored results of a suite keep its data sets apart", async () => {
  const folder = folderWith(suiteFiles(undefined, "datasets: {small: {id: acme/small}}"));
  writeIn(folder, "metrics.json", (await evalbook(folder, "metrics", "--json")).stdout);
  const { stdout } = await evalbook(folder, "card", "metrics.json");
  const { results } = frontMatterOf(stdout)["model-index"][0];
  expect(Object.fromEntries(results.map(({ dataset, metrics }) => [dataset.type, metrics[0].value]))).toEqual({
    "acme/small": 0.3,
    middle: 0.35,
    large: 0.78,
  });
  expect(results[0].task.type).toBe("text-generation");
});
