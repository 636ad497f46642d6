// Training rows and other models' rows never join a run's test rows, whatever the task.
import { describe, expect, test } from "vitest";
import { taskIds } from "../../src/tasks/registry.ts";
import { reportOf, valuesOf } from "../support/files.ts";
import { answers, simulatedReport, simulatedUnits } from "./simulated-reports.ts";

const isTraining = ({ number }) => number < 60;
const units = simulatedUnits(100, (unit) => ({ split: isTraining(unit) ? "train" : "test" }));
const held = units.filter((unit) => !isTraining(unit));
const valuesIn = async (files) => (await reportOf(files)).runs.map(valuesOf);
const IN_TABLES = taskIds().filter((task) => "m.csv" in simulatedReport(task, units, { m: answers(units, 1) }));

describe.each(IN_TABLES.filter((task) => task !== "experiment"))("%s", (task) => {
  test("leaves out training rows", async () => {
    const m = [...answers(units.filter(isTraining), 0), ...answers(held, 1)];
    const [expected] = await valuesIn(simulatedReport(task, held, { m: answers(held, 1) }));
    expect(await valuesIn(simulatedReport(task, units, { m }))).toEqual([expected]);
  });

  // Each model's answer is an item of its own to the raters.
  test.skipIf(task === "agreement")("makes a run of each model in a long table", async () => {
    const runs = { a: answers(held, 1), b: answers(held, 0.6) };
    const m = Object.entries(runs).flatMap(([model, own]) => own.map((unit) => ({ ...unit, columns: { model } })));
    const expected = await valuesIn(simulatedReport(task, held, runs));
    expect(await valuesIn(simulatedReport(task, held, { m }))).toEqual(expected);
  });
});

test("records of boxes leave out training images", async () => {
  const record = (split, left) =>
    JSON.stringify({
      split,
      gt_boxes: [[0, 0, 9, 9]],
      gt_labels: [1],
      boxes: [[left, 0, left + 9, 9]],
      labels: [1],
      scores: [0.9],
    });
  const { runs } = await reportOf(
    { "m.jsonl": [record("train", 0), record("test", 50)].join("\n") },
    { task: "detection" },
  );
  expect([runs[0].count, runs[0].metrics.map.value]).toEqual([1, 0]);
  expect(runs[0].readings.map(({ subject }) => subject)).toContain("split");
});
