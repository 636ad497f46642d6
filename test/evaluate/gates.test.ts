import { expect, test } from "vitest";
import { evalbook } from "../support/cli.ts";
import { folderWith, refusalOf, reportOf } from "../support/files.ts";

// "good" has 80 of 100 right, "near" 78 and "bad" 50; "bad" never predicts 1.
const TABLE = "label,good,near,bad,n\n1,1,1,0,38\n1,1,0,0,2\n1,0,0,0,10\n0,0,0,0,40\n0,1,1,0,10\n";
function gated(gate, runs = ["good"], title = "") {
  const listed = runs.map((name) => `${name}: {file: all.csv, columns: {prediction: ${name}}}`).join(", ");
  return {
    "report.yaml": `gates: [${JSON.stringify(gate)}]\ncolumns: {count: n}\nruns: {${listed}}\n${title}`,
    "all.csv": TABLE,
  };
}

test.each([
  ["accuracy >= 0.8", ["good"], true],
  ["accuracy > 0.8", ["good"], false],
  ["accuracy>=81%", ["good"], false],
  ["f0.5 ≥ 0.8", ["good"], true],
  ["fpr <= 0.2", ["good"], true],
  ["recall[0] < 0.7", ["good"], false],
  ["accuracy >= 0.8", ["good", "near"], false],
  ["accuracy not worse", ["good", "near"], false],
  ["accuracy not worse", ["near", "good"], true],
  ["accuracy not worse", ["good", "bad"], false],
  ["accuracy not worse", ["bad", "good"], true],
  ["fpr not worse", ["bad", "good"], false],
  ["precision >= 0", ["bad"], false],
  ["precision not worse", ["good", "bad"], false],
  ["precision not worse", ["bad", "good"], false],
])("%s on %j passes: %s", async (gate, runs, passed) => {
  expect((await reportOf(gated(gate, runs))).gates).toMatchObject([{ gate, passed, run: runs.at(-1) }]);
});

test.each([
  ["acuracy >= 0.8", /line 1: .*Did you mean "accuracy"/s],
  ["roc_auc >= 0.8", /does not have/],
  ["constructor >= 0", /does not have/],
  ["recall[2] >= 0.8", /names a class/],
  ["accuracy <= 80", /can never reach.*80%/s],
  ["accuracy >= high", /"high" where a number/],
  ["accuracy is good", /cannot be read/],
  ["accuracy not worse", /only one run/],
])("%s is bad input", async (gate, message) => {
  expect(await refusalOf(gated(gate))).toMatch(message);
});

test.each([
  ["accuracy >= 0.8", 0, /passed {2}accuracy >= 0\.8 {2}Accuracy is 80%/],
  ["accuracy >= 0.9", 1, /FAILED/],
  ["acuracy >= 0.8", 2, /^$/],
])("check on %s exits %i", async (gate, exit, output) => {
  const { code, stdout } = await evalbook(folderWith(gated(gate)), "check");
  expect(code).toBe(exit);
  expect(stdout).toMatch(output);
});

test("the Markdown summary has the verdict, the gates and the table, with the title as text", async () => {
  const { code, stdout } = await evalbook(
    folderWith(gated("accuracy not worse", ["good", "bad"], 'primary: accuracy\ntitle: "<b>|*x*"')),
    "check",
    "--markdown",
  );
  expect(code).toBe(1);
  expect(stdout).toContain("### \\<b>\\|\\*x\\* (the gate failed)");
  expect(stdout).toMatch(/"bad" has a lower accuracy than "good".*significantly worse/);
  expect(stdout).toMatch(/\| Accuracy \| 80\.00% \(71\.12% to 86\.66%\) \| 50\.00% .* \| −30\.00.pp .*: worse \|/);
});
