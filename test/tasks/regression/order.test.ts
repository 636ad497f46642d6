import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_LOCALE } from "../../../src/locales/languages.ts";
import { summaryOf } from "../../../src/report/summary/summary.ts";
import { normal, seededRandom } from "../../../src/stats/random.ts";
import { rankOrders, rankSums } from "../../../src/stats/ranks.ts";
import { refusalOf, reportOf, warningCodes } from "../../support/files.ts";

const stars = (value, most = 5) => Math.max(1, Math.min(most, Math.round(value)));

/** `cellsOf` is given an answer's quality, and a source of noise. */
function csv(header, cellsOf, size = 200) {
  const random = seededRandom(3);
  const rows = Array.from({ length: size }, (_, row) => cellsOf(normal(random), () => normal(random), row).join());
  return [header, ...rows].join("\n");
}

const codesOf = ({ findings }) => findings.map(({ code }) => code);

test("the pairs are those that a look at every pair finds", () => {
  const row = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.integer({ min: 0, max: 60 }), fc.nat(3));
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 300, size: "max" }), fc.boolean(), (rows, isWeighted) => {
      const [x, y, weights] = [0, 1, 2].map((cell) => Float64Array.from(rows, (own) => own[cell]));
      const expected = { concordant: 0, discordant: 0 };
      for (const i of rows.keys())
        for (let j = 0; j < i; j++) {
          const product = (x[i] - x[j]) * (y[i] - y[j]);
          if (product) expected[product > 0 ? "concordant" : "discordant"] += isWeighted ? weights[i] * weights[j] : 1;
        }
      const { concordant, discordant } = rankSums(rankOrders(x, y, isWeighted ? weights : undefined));
      expect({ concordant: concordant.value, discordant: discordant.value }).toEqual(expected);
    }),
  );
});

describe("a judge that ranks well", () => {
  test.each([
    ["lenient", (quality, noise) => [(2.5 + 0.5 * quality).toFixed(2), stars(4 + 0.6 * quality + 0.2 * noise())]],
    ["harsh", (quality, noise) => [(3.5 + 0.5 * quality).toFixed(2), stars(2 + 0.6 * quality + 0.2 * noise())]],
    ["another scale", (quality, noise) => [(3 + 0.5 * quality).toFixed(2), stars(6 + 2 * quality + noise(), 10)]],
    ["lenient", (quality, noise) => [stars(2.8 + quality), stars(4 + quality + 0.3 * noise())]],
  ])("is told that it is %s, and not that it is no better than a dummy", async (word, cellsOf) => {
    const report = await reportOf(csv("y_true,y_pred", cellsOf));
    expect(report.findings.find(({ code }) => code === "ranks-well").text).toContain(word);
    expect(warningCodes(report.runs[0])).not.toContain("no-better-than-baseline");
    expect(summaryOf(report, DEFAULT_LOCALE).next).not.toContain("Do not rely");
    expect(report.headline).toContain("spearman");
  });

  test.each([
    ["a judge that guesses high", (quality, noise) => [(2.5 + 0.5 * quality).toFixed(2), stars(4 + noise())]],
    ["a noisy one without an offset", (quality, noise) => [quality.toFixed(2), (quality + 1.2 * noise()).toFixed(2)]],
  ])("is not %s", async (_, cellsOf) => {
    const report = await reportOf(csv("y_true,y_pred", cellsOf));
    expect(codesOf(report)).not.toContain("ranks-well");
    expect(warningCodes(report.runs[0])).toContain("no-better-than-baseline");
    expect(summaryOf(report, DEFAULT_LOCALE).next).toContain("Do not rely");
  });
});

test("numbered classes whose mistakes keep no order have the metrics, and are not led by them", async () => {
  const report = await reportOf(csv("y_true,y_pred", (_, __, row) => [row % 10, row % 7 ? row % 10 : (row * row) % 9]));
  expect(report.runs[0].metrics.kappa_linear.value).toBeGreaterThan(0.5);
  expect(report.headline).not.toContain("spearman");
  expect(report.runs[0].sections.map(({ id }) => id)).not.toContain("order");
});

test.each([
  ["two classes", "y_true,y_pred\n1,2\n2,2\n1,1"],
  ["words", "y_true,y_pred\na,b\nb,b\nc,c"],
  ["a word among numbers", "y_true,y_pred\n1,2\n2,2\n3,unparsed"],
])("%s have no order", async (_, file) => {
  expect((await reportOf(file)).runs[0].metrics).not.toHaveProperty("spearman");
});

describe("a bare file of a judge and people", () => {
  const rated = (quality, noise) => [stars(3 + quality), stars(3.5 + quality + 0.4 * noise())];

  test.each([
    ["human,judge", rated, "classification", "spearman"],
    ["human_score,judge_score", rated, "classification", "spearman"],
    [
      "mean_human_rating,gpt-4o",
      (quality, noise) => [(3 + quality).toFixed(1), stars(3 + quality + noise())],
      "regression",
      "spearman",
    ],
    ["human_label,llm_label", rated, "classification", "f1_macro"],
    [
      "human,judge",
      (quality, noise) => [stars(2 + quality, 3), stars(2 + quality + noise(), 3)],
      "classification",
      "f1_macro",
    ],
    [
      "expert,judge",
      (quality, noise) => [quality, quality + noise()].map((own) => (own > 0 ? "pass" : "fail")),
      "classification",
      "f1",
    ],
  ])("%s is a test of the judge", async (header, cellsOf, task, primary) => {
    expect(await reportOf(csv(header, cellsOf))).toMatchObject({ task, primary });
  });

  test("may be one apart in every rating, which class ids may not", async () => {
    const cellsOf = (quality) => [stars(2.5 + quality, 4), stars(2.5 + quality, 4) + 1];
    const report = await reportOf(csv("human,judge", cellsOf));
    expect(report.runs[0].metrics.kendall.value).toBeCloseTo(1, 12);
    expect(codesOf(report)).toContain("ranks-well");
    expect(await refusalOf(csv("y_true,y_pred", cellsOf))).toMatch(/off by one.*task: regression/s);
  });

  test("says so where the judge is unrelated to people", async () => {
    const { runs } = await reportOf(csv("human,judge", (quality, noise) => [stars(3 + quality), stars(3 + noise())]));
    expect(warningCodes(runs[0])).toContain("no-correlation");
  });

  test("does not take the place of a truth and a prediction beside them", async () => {
    const report = await reportOf(
      csv("human,judge,y_true,y_pred", (quality, noise) => [...rated(quality, noise), quality, quality + 1]),
    );
    expect(report.runs[0].metrics.mae.value).toBeCloseTo(1, 9);
  });
});
