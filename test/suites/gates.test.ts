import { describe, expect, test } from "vitest";
import { evalbook } from "../support/cli.ts";
import { folderWith, refusalOf, reportOf, writeIn } from "../support/files.ts";
import { BASE, longTable, member, suiteFiles, TUNED } from "../support/suites.ts";

const gated = (gate) => `gates: [${JSON.stringify(gate)}]`;

test.each([
  ["average >= 0.47", true],
  ["primary >= 0.48", false],
  ["average not worse by 1%", false],
  ["primary[large] >= 0.78", true],
  ["primary[large] >= 0.78 with confidence", false],
  ["correct[large] better", true],
  ["primary[small] not worse", false],
  ["primary >= 0.3 in every dataset", true],
  ["primary >= 0.31 in every dataset", false],
  ["primary not worse by 2% in every dataset", false],
  ["primary not worse by 35% in every dataset", true],
  ["primary better in every dataset", false],
])("%s is %s", async (gate, passed) => {
  expect((await reportOf(suiteFiles(undefined, gated(gate)))).gates).toMatchObject([{ passed }]);
});

test.each([
  ["primary[smal] >= 0.5", 'Did you mean "small"?'],
  ["f1 >= 0.5 in every dataset", '"small" does not have'],
  ["win_rate better", "no interval"],
])("%s is refused", async (gate, message) => {
  expect(await refusalOf(suiteFiles(undefined, gated(gate)))).toContain(message);
});

describe("with an RMSE among the data sets", () => {
  const files = (gate) => ({
    "report.yaml": `suite: [topics, prices]\n${gated(gate)}`,
    ...member("topics", "classes", { old: 30, new: 6 }),
    ...member("prices", "prices", { old: 0.01, new: 0.011 }),
  });

  test("a percentage is of the baseline's value", async () => {
    const passes = async (margin) =>
      (await reportOf(files(`primary not worse by ${margin} in every dataset`))).gates[0].passed;
    expect([await passes("2%"), await passes("20%")]).toEqual([false, true]);
  });

  test("one bound for all is refused", async () => {
    expect(await refusalOf(files("primary >= 0.5 in every dataset"))).toContain("on a scale of its own");
  });
});

describe("against a recorded release", () => {
  const GATES = "baseline: recorded\ngates: [average not worse by 10%, primary not worse by 18% in every dataset]";
  async function check(passed, { sizes, flags = [] } = {}) {
    const folder = folderWith(suiteFiles({ model: BASE }, GATES));
    expect((await evalbook(folder, "record", "--as", "v1")).code).toBe(0);
    writeIn(folder, "all.csv", longTable({ model: passed }, sizes));
    const accepted = flags.map((flag) => flag.replace("ID", folder.split(/[\\/]/).at(-1)));
    const [report] = JSON.parse((await evalbook(folder, "metrics", "--json", ...accepted)).stdout).reports;
    return report.gates.map(({ passed, waived }) => (waived ? "waived" : passed));
  }

  test("the same results pass, and a loss on one data set fails", async () => {
    expect(await check({ ...BASE, large: 1401 })).toEqual([true, true]);
    expect(await check({ ...BASE, large: 1900, middle: TUNED.middle })).toEqual([true, false]);
  });

  test("a data set that went missing fails both", async () => {
    expect(await check({ middle: 120, large: 1400 })).toEqual([false, false]);
  });

  test("--accept-new waives a changed data set, and still checks the others", async () => {
    const changed = { sizes: { small: 90, middle: 200, large: 2000 }, flags: ["--accept-new", "ID"] };
    expect(await check(BASE, { sizes: changed.sizes })).toEqual([false, false]);
    expect(await check(BASE, changed)).toEqual(["waived", "waived"]);
    expect(await check({ ...BASE, large: 700 }, changed)).toEqual(["waived", false]);
  });
});
