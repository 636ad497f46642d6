// Leaving out a run's worst units never turns a failing gate into a pass.
import { describe, expect, test } from "vitest";
import { inputErrorsIn } from "../../src/core/errors.ts";
import { reportsJson } from "../../src/render/json.ts";
import { definitionOf } from "../../src/results/report.ts";
import { taskIds } from "../../src/tasks/registry.ts";
import { reportOf } from "../support/files.ts";
import { answers, simulatedReport, simulatedUnits } from "./simulated-reports.ts";

const units = simulatedUnits(150);
const easy = units.filter(({ hardness }) => hardness < 0.3);
const [old, whole, cut] = [answers(units, 0.7), answers(units, 1), answers(easy, 1)];

/** A refusal passes no gate. */
const passedIn = (files) =>
  reportOf(files).then(
    ({ gates }) => gates.filter(({ passed }) => passed).map(({ gate }) => gate),
    (error) => (inputErrorsIn(error).length ? [] : Promise.reject(error)),
  );
const withoutFirstColumn = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, name.endsWith(".csv") ? text.replace(/^[^,\n]*,/gm, "") : text]),
  );

describe.each(taskIds())("%s", async (task) => {
  const before = await reportOf(simulatedReport(task, units, { old, new: whole }));
  const { id, better } = definitionOf(before, before.primary);
  const bound = before.runs[0].metrics[id].value;
  const yaml = `gates: ["${id} ${better === "lower" ? "<=" : ">="} ${bound}", ${id} not worse, ${id} not worse by 0.01, ${id} better]`;
  const paired = (run, truth = units) => simulatedReport(task, truth, { old, new: run }, yaml);

  test("the whole run fails every gate, which a good run passes", async () => {
    expect(await passedIn(paired(whole))).toEqual([]);
    expect(await passedIn(paired(answers(units, 0.1)))).toHaveLength(4);
  });

  test("against a baseline with rows", async () => {
    expect(await passedIn(paired(cut))).toEqual([]);
    expect(await passedIn(withoutFirstColumn(paired(cut)))).toEqual([]);
  });

  // An experiment compares its own arms and votes their own models, so they take no stored baseline.
  test.skipIf(task === "experiment" || task === "preference").each([
    ["the run", units],
    ["the run and the truth", easy],
  ])("against a stored baseline, with the units left out of %s", async (_, truth) => {
    const stored = (run, of) => {
      const files = simulatedReport(task, of, { new: run }, yaml);
      const listed = files["report.yaml"].replace("runs: {", "runs: {main: main.json, ");
      return { ...files, "report.yaml": listed, "main.json": reportsJson([{ ...before, candidate: "old" }]) };
    };
    expect(await passedIn(stored(answers(units, 0.1), units))).toHaveLength(4);
    expect(await passedIn(stored(cut, truth))).toEqual([]);
  });
});
