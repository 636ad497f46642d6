import { describe, expect, test } from "vitest";
import { reportsJson } from "../../../src/render/json.ts";
import { seededRandom } from "../../../src/stats/random.ts";
import { refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";

const withYaml = (table, yaml) => ({ "report.yaml": `runs: {m: m.csv}\n${yaml}`, "m.csv": table });
const codesOf = ({ findings }) => findings.map(({ code }) => code);
const alphaOf = async (...input) => (await runOf(withYaml(...input))).metrics.krippendorff_alpha.value;

/** Each rater gives an item's true category, or with their own chance any of the three. */
function simulated(slips, size = 200) {
  const random = seededRandom(2);
  const rows = Array.from({ length: size }, (_, item) =>
    slips.map((slip) => "xyz"[random() < slip ? Math.floor(3 * random()) : item % 3]).join(),
  );
  return [slips.map((_, rater) => `rater${rater + 1}`).join(), ...rows].join("\n");
}

describe("recognition", () => {
  test.each([
    ["numbered raters", "id,Annotator 1,Annotator 2\n1,a,a\n2,b,a\n", "agreement"],
    ["named raters", "rater_ann,rater_bo,rater_notes\na,a,x\nb,a,y\n", "agreement"],
    ["a crowd's labels", "task,worker,label\n1,w1,a\n1,w2,a\n2,w1,b\n2,w2,a\n", "agreement"],
    ["raters beside a model", "y_true,y_pred,rater1,rater2\na,a,a,a\nb,a,b,b\n", "classification"],
    ["who labelled each row", "id,annotator,label,prediction\n1,ann,a,a\n2,bo,b,a\n", "classification"],
    ["who graded each question", "question_id,judge,score,correct\n1,j1,1,1\n2,j2,0,0\n", "benchmark"],
  ])("%s", async (_, table, task) => expect((await reportOf(table)).task).toBe(task));
});

describe("reading", () => {
  test("two raters, on paper", async () => {
    // They agree on 3 of 4. Their own shares of yes are ¾ and ½, and 5 of the 8 ratings are yes.
    const run = await runOf("rater1,rater2\nyes,Yes\nyes,yes\nyes,no\nno,no\n");
    expect(valuesOf(run)).toMatchObject({
      percent_agreement: 0.75,
      cohen_kappa: 0.5,
      fleiss_kappa: expect.closeTo(7 / 15, 12),
      krippendorff_alpha: expect.closeTo(1 - 2 / 8 / (30 / 56), 12),
    });
  });

  test("NA among words is a missing rating, unless `classes` lists it", async () => {
    const table = "rater1,rater2,rater3\ngood,good,NA\nbad,bad,bad\ngood,NA,NA\n";
    const run = await runOf(table);
    expect([run.count, valuesOf(run).krippendorff_alpha, valuesOf(run).fleiss_kappa]).toEqual([2, 1, null]);
    expect(warningCodes(run)).toEqual(["items-with-one-rating"]);
    expect(await alphaOf(table, 'classes: [good, bad, "NA"]')).toBeLessThan(0.5);
  });

  test("`classes` orders words, and `ignore` leaves a rating out", async () => {
    const words = "rater1,rater2\nlow,mid\nmid,mid\nhigh,mid\nhigh,high\nlow,low\nskip,low\n";
    const numbers = "rater1,rater2\n1,2\n2,2\n3,2\n3,3\n1,1\n";
    expect(await alphaOf(words, "scale: ordinal\nclasses: [low, mid, high]\nignore: skip")).toBe(
      await alphaOf(numbers, "scale: ordinal"),
    );
  });

  test("ratings that are all alike have no alpha", async () => {
    const run = await runOf(withYaml("rater1,rater2\n0.1,0.1\n0.1,0.1\n0.1,0.1\n", "scale: interval"));
    expect(run.metrics.krippendorff_alpha).toEqual({
      value: null,
      reason: expect.stringMatching(/all the ratings are the same/),
    });
  });

  const LONG = "id,rater,rating,topic\n1,ann,a,x\n1,bo,a,x\n2,ann,b,y\n";
  test.each([
    ["one rater in a long table", "id,rater,rating\n1,ann,a\n2,ann,b\n", "", /m\.csv, line 2: "ann" is the only rater/],
    ["one rater's column", "ann,bo\na,a\n", "columns: {raters: [ann]}", /m\.csv, line 2: "ann" is the only rater/],
    ["a rater listed twice", "ann,bo\na,a\n", "columns: {raters: [ann, ann]}", /"ann" twice/],
    ["no raters", "ann,bo\na,a\n", "task: agreement", /raters: \[ann, bo\]/],
    ["raters who share no item", "id,rater,rating\n1,ann,a\n2,bo,b\n", "", /no item has two ratings/],
    ["a second rating", `${LONG}2,ann,a,y\n`, "", /line 5: "ann" rates the item "2" a second time/],
    ["a rating by nobody", `${LONG}2,,a,y\n`, "", /line 5: the row's "rater" is missing/],
    ["a slice within an item", `${LONG}2,bo,a,z\n`, "slices: [topic]", /line 5: column "topic" differs/],
    ["words without an order", "rater1,rater2\n1,1\n2,good\n", "scale: ordinal", /line 3: the rating "good".*classes/s],
    [
      "words as amounts",
      "rater1,rater2\n1,1\n2,good\n",
      "scale: interval",
      /line 3: the rating "good" is not a number/,
    ],
    ["amounts as categories", "rater1,rater2\n1,1\n2,2.5\n", "", /line 3: the rating "2.5".*scale: interval/s],
  ])("refuses %s", async (_, table, yaml, message) => expect(await refusalOf(withYaml(table, yaml))).toMatch(message));
});

test("perfect agreement proves less where one category is rare", async () => {
  const lowestWith = async (rare) => {
    const rows = Array.from({ length: 100 }, (_, item) => (item < rare ? "a,a" : "b,b"));
    return (await runOf(["rater1,rater2", ...rows].join("\n"))).metrics.krippendorff_alpha.interval[0];
  };
  // Unseen, 3.7% of the items could be disputed, against 50% by chance.
  expect(await lowestWith(50)).toBeCloseTo(1 - 0.037 / 0.5, 3);
  expect(await lowestWith(2)).toBeLessThan(0.4);
});

describe("findings", () => {
  test("name the rater who differs, and nobody among equals", async () => {
    const { findings } = await reportOf(simulated([0.05, 0.05, 0.5, 0.05]));
    expect(findings.find(({ code }) => code === "odd-rater").text).toMatch(/^"rater3" differs/);
    expect(codesOf(await reportOf(simulated([0.4, 0.4, 0.4, 0.4])))).toEqual(["low-agreement"]);
    expect(codesOf(await reportOf(simulated([0.02, 0.02, 0.02])))).toEqual([]);
  });

  test("ask for the scale where numbers miss narrowly", async () => {
    const table = "rater1,rater2\n1,2\n2,1\n3,3\n4,5\n5,4\n1,1\n5,5\n";
    expect(codesOf(await reportOf(table))[0]).toBe("ordered-ratings");
    expect(codesOf(await reportOf(withYaml(table, "scale: nominal")))).toEqual(["low-agreement"]);
  });
});

test("the most disputed items give their ids and text only with `show`", async () => {
  const table = "id,text,rater1,rater2,rater3\nk1,calm,a,a,a\nk2,secret,a,b,c\nk3,mild,a,a,b\n";
  const plain = await reportOf(table);
  expect(plain.runs[0].mistakes.map(({ name, prediction }) => [name, prediction])).toEqual([
    ["line 3", "a, b, c"],
    ["line 4", "a ×2, b"],
  ]);
  expect(reportsJson([plain])).not.toMatch(/secret|k2/);
  expect((await runOf(withYaml(table, "show: [text]"))).mistakes[0]).toMatchObject({
    id: "k2",
    shown: { text: "secret" },
  });
});

test("stored results on another scale give no verdict", async () => {
  const table = "id,rater1,rater2\n1,1,2\n2,2,1\n3,3,3\n4,4,5\n5,5,4\n";
  const stored = reportsJson([await reportOf(withYaml(table, "scale: nominal"))]);
  const yaml = "runs: {old: old.json, m: m.csv}\nscale: ordinal";
  expect((await reportOf({ "report.yaml": yaml, "m.csv": table, "old.json": stored })).decision.withheld).toBe(
    "settings",
  );
});

describe("columns and cells that are no ratings", () => {
  /** Ann gives 1 to 4, and Bo differs from her on every fifth item. */
  const table = (header, cellsOf) =>
    [
      header,
      ...Array.from({ length: 40 }, (_, row) => cellsOf(1 + (row % 4), 1 + ((row + !(row % 5)) % 4), row).join()),
    ].join("\n");
  const withThird = (name, cellOf) => table(`rater_ann,rater_bo,${name}`, (...own) => [own[0], own[1], cellOf(...own)]);
  const plain = table("rater_ann,rater_bo", (ann, bo) => [ann, bo]);
  const person = (row) => ["ann", "bo", "cy"][row % 3];

  test.each([
    ["free text", withThird("rater_feedback", (ann, _, row) => (row % 2 ? ann : `SECRET ${row}`))],
    ["addresses", withThird("rater_contact", () => "SECRET@example.com")],
    ["shares no value", withThird("rater_team", () => "SECRET")],
    ["shares no value", withThird("rater_seconds", (ann) => 30 + ann)],
    [
      "who rated",
      table("annotator_1,label_1,annotator_2,label_2", (ann, bo, row) => [person(row), ann, person(row + 1), bo]),
    ],
    ["free text", table("id,annotator,annotation", (_, __, row) => [row >> 1, person(row), `SECRET ${row}`])],
  ])("refuses a guess: %s", async (why, file) => {
    const refusal = await refusalOf(file);
    expect(refusal).toMatch(new RegExp(`${why}.*columns: \\{rat`, "s"));
    expect(refusal).not.toContain("SECRET");
  });

  test("listed raters are taken as they are, and amounts need share no value", async () => {
    expect(await alphaOf("rater1,rater2\na,b\na,b\n", "columns: {raters: [rater1, rater2]}")).toBeCloseTo(-0.5, 12);
    const amounts = table("rater1,rater2", (ann) => [ann, ann + 0.01]);
    expect(await alphaOf(amounts, "scale: interval")).toBeGreaterThan(0.99);
  });

  test.each(["majority", "final", "mean", "consensus"])("rater_%s is no rater", async (word) => {
    const file = withThird(`rater_${word}`, (ann) => ann);
    expect(await alphaOf(file, "")).toBe(await alphaOf(plain, ""));
  });

  test.each(["-", "?", "-1", "-99", "99"])("%s needs `ignore`", async (mark) => {
    const [marked, blank] = [mark, ""].map((gap) => withThird("rater_cy", (ann, _, row) => (row % 3 ? ann : gap)));
    expect(await refusalOf(marked)).toContain(`ignore: "${mark}"`);
    expect(await alphaOf(marked, `ignore: "${mark}"`)).toBe(await alphaOf(blank, ""));
    expect(await alphaOf(marked, "ignore: none")).toBeLessThan(await alphaOf(blank, ""));
  });

  test.each(["-1,-1\n0,0\n1,1", "-1,-1\n1,1", "-,-\n+,+", "-2,-2\n-1,-1\n3,3"])("%j are ratings", async (rows) =>
    expect(await alphaOf(`rater1,rater2\n${rows}\n`, "")).toBe(1),
  );

  test("a number is one rating in any notation, and codes that may be one are asked about", async () => {
    const exponents = table("rater_ann,rater_bo", (ann, bo) => [`${ann}E+00`, bo]);
    expect(await alphaOf(exponents, "")).toBe(await alphaOf(plain, ""));
    expect(await refusalOf("rater1,rater2\n1,1\n02,2\n")).toMatch(/same number.*`classes`/s);
  });

  test("raters are recognised beside a time axis", async () => {
    const file = withThird("day", (_, __, row) => `2026-0${1 + (row % 2)}-10`);
    const { task, runs } = await reportOf(withYaml(file, "columns: {time: day}"));
    expect([task, runs[0].periods.length]).toEqual(["agreement", 2]);
  });

  test("a team's metric reads the items' columns, in a wide table and a long one", async () => {
    const yaml = "metrics: {words: {formula: mean(length), better: higher}}";
    for (const file of [
      "rater1,rater2,length\na,,100\na,a,2\nb,a,4\n",
      "id,rater,rating,length\n1,ann,a,100\n2,ann,a,2\n3,ann,b,4\n2,bo,a,2\n3,bo,a,4\n",
    ])
      expect(valuesOf(await runOf(withYaml(file, yaml))).words).toBe(3);
  });
});
