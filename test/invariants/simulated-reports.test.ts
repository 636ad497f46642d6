import { expect, test } from "vitest";
import { taskIds } from "../../src/tasks/registry.ts";
import { reportOf } from "../support/files.ts";
import { answers, simulatedReport, simulatedUnits } from "./simulated-reports.ts";

test.each(taskIds())("in a simulated %s report, the more careless run is worse", async (task) => {
  const units = simulatedUnits(120, ({ number }) => ({ region: number % 2 ? "north" : "south" }));
  const runs = { old: answers(units, 0.6), new: answers(units, 1) };
  const report = await reportOf(simulatedReport(task, units, runs, "slices: [region]"));
  expect(report.decision.verdict).toBe("worse");
  expect(report.runs[1].slices.map(({ label }) => label).sort()).toEqual(["north", "south"]);
});
