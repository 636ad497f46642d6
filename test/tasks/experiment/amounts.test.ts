import { expect, test } from "vitest";
import { refusalOf, reportOf } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

const VALUE = { columns: { value: "spend" } };
const rows = (arm, amounts) => amounts.map((amount) => `${arm},${amount}\n`).join("");

test("amounts are compared by Welch's test", async () => {
  const report = await reportOf(
    `group,spend\n${rows("control", [0, 0, 10, 30])}${rows("new", [0, 20, 40, 50, 90])}`,
    VALUE,
  );
  expect(report).toMatchObject({ primary: "mean_value", comparisons: [{ test: "welch", lift: { value: 3 } }] });
  // scipy.stats.ttest_ind(new, control, equal_var=False)
  expectValues(report.comparisons[0], { pValue: 0.12690309822783463 });
});

test("a user's rows are added up, and `cluster` names the user too", async () => {
  const table = "group,buyer,spend\ncontrol,a,5\ncontrol,a,7\ncontrol,b,0\nnew,c,-4\nnew,d,10\n";
  const { runs, warnings } = await reportOf(table, { columns: { value: "spend", cluster: "buyer" } });
  expect(runs.map(({ count, metrics }) => [count, metrics.mean_value.value])).toEqual([
    [2, 6],
    [2, 3],
  ]);
  expect(warnings.map(({ code }) => code)).not.toContain("setting-not-used");
});

test.each([
  ["group,impressions,spend\ncontrol,100,50\nnew,100,70\n", /rows are totals/],
  ["group,count,impressions,clicks,spend\ncontrol,1,100,10,50\nnew,1,100,20,70\n", /rows are totals/],
  ["group,spend\ncontrol,5\ncontrol,\nnew,1\nnew,2\n", /line 3.*"spend" is missing/],
  ["group,spend\ncontrol,5\ncontrol,lots\nnew,1\nnew,2\n", /line 3.*"lots"/],
])("refuses %j", async (table, message) => {
  expect(await refusalOf(table, VALUE)).toMatch(message);
});
