import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { program } from "../../src/cli/program.ts";
import { settingOrFlag } from "../../src/core/wording.ts";
import { CLI, REPOSITORY, run } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const OF_OTHER_TOOLS = ["--log_samples", "--output", "--save-dev"];

test("every flag that a message names exists", () => {
  const known = program().commands.flatMap(({ options }) => options.map(({ long }) => long));
  const sources = globSync("src/**/*.ts", { cwd: REPOSITORY, absolute: true, ignore: ["src/site/**"] });
  const named = sources.flatMap((path) => {
    const code = readFileSync(path, "utf8")
      .replace(/^\s*(\/\/|\/?\*).*/gm, "")
      .replace(/settingOrFlag\("(\w+)"/g, (_, key) => settingOrFlag(key, "x"));
    // CSS properties, the flag of V8 and decrements look alike.
    return code.match(/(?<=[\s(`"])(?<!var\()--[a-z][\w-]*(?![\w:=-]|\.\w)/g) ?? [];
  });
  expect(named).toContain("--set");
  expect(named.filter((flag) => ![...known, ...OF_OTHER_TOOLS].includes(flag))).toEqual([]);
});

test.each(["-100", "[PAD]", "don't know"])("the flag that ignores %s can be pasted into a shell", async (label) => {
  const folder = folderWith({ "run.csv": `y_true,y_pred\na,a\nb,a\n${label},a\n` });
  const flag = /\(or (.*)\)$/.exec(settingOrFlag("ignore", label))[1];
  const { stdout } = await run(folder, "sh", "-c", `"$0" "$1" metrics run.csv --json ${flag}`, process.execPath, CLI);
  expect(JSON.parse(stdout).reports[0].runs[0].metrics.accuracy.value).toBe(0.5);
});
