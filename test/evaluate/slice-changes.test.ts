import { describe, expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { reportsJson } from "../../src/render/json.ts";
import { summaryOf } from "../../src/report/summary/summary.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { taskIds } from "../../src/tasks/registry.ts";
import { answers, simulatedReport, simulatedUnits } from "../invariants/simulated-reports.ts";
import { reportOf } from "../support/files.ts";

/** Each region is [rows, those that only the old run gets wrong, those that only the new one does]. */
function filesOf(regions, yaml, reorder = (rows) => rows) {
  const csv = (side) =>
    Object.entries(regions).flatMap(([region, [size, fixed, broken]]) =>
      Array.from({ length: size }, (_, row) => {
        const isWrong = side ? row >= fixed && row < fixed + broken : row < fixed;
        return `${region}${row},${region},${row % 2},${(row + isWrong) % 2}`;
      }),
    );
  return {
    "report.yaml": `runs: {old: old.csv, new: new.csv}\nprimary: accuracy\n${yaml}`,
    "old.csv": ["id,region,y_true,y_pred", ...csv(0)].join("\n"),
    "new.csv": ["id,region,y_true,y_pred", ...reorder(csv(1))].join("\n"),
  };
}
const WEST_FELL = { north: [400, 60, 0], south: [400, 60, 0], west: [200, 2, 14] };
const changeIn = (report, label) =>
  report.runs[1].sliceChanges.find((own) => own.label === label && own.metric === "accuracy");
const gateOf = async (regions, gate) => (await reportOf(filesOf(regions, `gates: [${gate}]`))).gates[0];

describe("a loss in one slice", () => {
  test.each([
    ["in the same order", undefined],
    ["in another order", (rows) => rows.toReversed()],
  ])("is McNemar's test on its rows %s, corrected over the slices", async (_, reorder) => {
    const west = changeIn(await reportOf(filesOf(WEST_FELL, "slices: [region]", reorder)), "west");
    expect(west).toMatchObject({ count: 200, before: 0.99, after: 0.93, fixed: 2, broken: 14, verdict: "worse" });
    // Twice the chance of at most 2 heads in 16. It is the largest of the three, which Holm leaves as it is.
    expect(west.pAdjusted).toBeCloseTo((2 * (1 + 16 + 120)) / 2 ** 16, 12);
  });

  test("is in the verdict, the findings and the next step, with its rows", async () => {
    const report = await reportOf(filesOf(WEST_FELL, "slices: [region]\nshow: [id]"));
    const { details, findings, next } = summaryOf(report, en);
    expect(report.decision.verdict).toBe("better");
    expect(details[0]).toBe('"new" is significantly worse than "old" on accuracy where region is "west".');
    expect(findings[0].code).toBe("worse-in-slice");
    expect(next).toContain('only if you can accept that it is significantly worse where region is "west"');
    const { figures } = report.runs[1].sections.find(({ id }) => id === findings[0].section);
    const table = figures.find(({ id }) => id === findings[0].examples);
    expect([table.rows[0][0], table.examples.total]).toEqual(["west2", 14]);
  });

  test("that only stands out among many is no finding", async () => {
    const others = Object.fromEntries(Array.from({ length: 19 }, (_, index) => [`r${index}_`, [50, 1, 1]]));
    const report = await reportOf(filesOf({ ...others, west: [200, 2, 14] }, "slices: [region]"));
    expect(changeIn(report, "west").pAdjusted).toBeCloseTo((20 * 2 * 137) / 2 ** 16, 12);
    expect(changeIn(report, "west").verdict).toBe("unclear");
  });

  test("in a cost has the rows that cost more, unless the cost rose everywhere", async () => {
    const run = (extra) =>
      [
        "id,topic,correct,tokens",
        ...Array.from(
          { length: 120 },
          (_, row) => `q${row},${row % 2 ? "sums" : "words"},${Number(row % 3 > 0)},${500 + extra(row)}`,
        ),
      ].join("\n");
    const lossWith = async (extra) => {
      const yaml = "runs: {old: old.csv, new: new.csv}\nslices: [topic]";
      const report = await reportOf({ "report.yaml": yaml, "old.csv": run(() => 0), "new.csv": run(extra) });
      const { examples } = report.findings.find(({ code }) => code === "worse-in-slice") ?? {};
      return report.runs[1].sections.flatMap(({ figures }) => figures).find(({ id }) => id === examples);
    };
    expect((await lossWith((row) => (row % 2 ? row : -row))).rows[0].slice(1, 4)).toEqual([500, 619, 119]);
    expect(await lossWith((row) => row)).toBeUndefined();
  });

  test("is not made up by a column that depends on the run", async () => {
    const random = seededRandom(3);
    const run = () => {
      const rows = Array.from({ length: 600 }, (_, row) => {
        const isUnsure = random() < 0.2;
        return `${isUnsure ? "unsure" : "sure"},${row % 2},${(row + (isUnsure && random() < 0.5)) % 2}`;
      });
      return ["band,y_true,y_pred", ...rows].join("\n");
    };
    const yaml = "runs: {old: old.csv, new: new.csv}\nprimary: accuracy\nslices: [band]";
    const report = await reportOf({ "report.yaml": yaml, "old.csv": run(), "new.csv": run() });
    expect(changeIn(report, "unsure").verdict).toBe("unclear");
  });

  test.each(taskIds().filter((task) => !["ranking", "segmentation", "detection", "preference"].includes(task)))(
    "is found in %s",
    async (task) => {
      const units = simulatedUnits(300, ({ number }) => ({ region: ["north", "south", "west"][number % 3] }));
      const worseInWest = answers(units, 1).map((unit) => ({
        ...unit,
        error: unit.hardness * (unit.number % 3 === 2 ? 1 : 0.55),
      }));
      const report = await reportOf(
        simulatedReport(task, units, { old: answers(units, 0.55), new: worseInWest }, "slices: [region]"),
      );
      const lost = report.runs[1].sliceChanges.filter(({ verdict }) => verdict === "worse");
      expect([...new Set(lost.map(({ label }) => label))]).toEqual(["west"]);
    },
  );
});

describe("a comparison gate in every slice", () => {
  test("fails on the slice that fell, and names it", async () => {
    const { passed, finding } = await gateOf(WEST_FELL, "accuracy not worse by 0.02 in every region");
    expect(passed).toBe(false);
    expect(finding).toMatch(/fails in 1 of 3 slices\. The worst is "west"\. Accuracy changed by −6/);
  });

  test.each([
    ["accuracy not worse by 0.15 in every region", WEST_FELL, true],
    ["accuracy not worse in every region", WEST_FELL, false],
    ["accuracy not worse in every region", { north: [400, 60, 0], west: [200, 3, 3] }, true],
    ["accuracy better in every region", { north: [400, 60, 0], west: [200, 3, 3] }, false],
    ["accuracy better in every region", { north: [400, 60, 0], west: [200, 14, 2] }, true],
    // No loss is seen, and 30 rows cannot rule one out.
    ["accuracy not worse by 0.02 in every region", { north: [400, 60, 0], west: [30, 2, 2] }, false],
  ])("%s on %j: %s", async (gate, regions, passed) => {
    expect((await gateOf(regions, gate)).passed).toBe(passed);
  });

  test("fails on a slice that is too small to judge", async () => {
    const gate = await gateOf({ north: [400, 60, 0], west: [6, 0, 0] }, "accuracy not worse in every region");
    expect(gate).toMatchObject({ passed: false, finding: expect.stringContaining("fewer than 20 rows") });
  });

  test("fails on a slice that the run left out", async () => {
    const yaml = "missing: skip\ngates: [accuracy not worse by 0.1 in every region]";
    const report = await reportOf(filesOf(WEST_FELL, yaml, (rows) => rows.filter((row) => !row.startsWith("west"))));
    expect(report.gates[0]).toMatchObject({
      passed: false,
      finding: expect.stringContaining("Only one of the two runs"),
    });
  });

  test("fails against a baseline without rows", async () => {
    const files = filesOf(WEST_FELL, "");
    const stored = reportsJson([await reportOf({ ...files, "report.yaml": "runs: {old: old.csv}" })]);
    const yaml = "runs: {old: metrics.json, new: new.csv}\ngates: [accuracy not worse by 0.5 in every region]";
    const { gates } = await reportOf({ ...files, "metrics.json": stored, "report.yaml": yaml });
    expect(gates[0]).toMatchObject({ passed: false, finding: expect.stringContaining("stored without its rows") });
  });
});
