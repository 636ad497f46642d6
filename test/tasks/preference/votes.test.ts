import { describe, expect, test } from "vitest";
import { evaluate } from "../../../src/index.ts";
import { seededRandom } from "../../../src/stats/random.ts";
import { refusalOf, reportOf, warningCodes } from "../../support/files.ts";

const HEADER = "model_a,model_b,winner";
/** Each line as often as its count says. */
const votes = (counts, header = HEADER) =>
  [header, ...Object.entries(counts).flatMap(([line, count]) => Array(count).fill(line))].join("\n");
const withYaml = (table, yaml) => ({ "report.yaml": `runs: {votes: votes.csv}\n${yaml}`, "votes.csv": table });
const runIn = ({ runs }, id) => runs.find((run) => run.id === id);
const codesOf = ({ findings }) => findings.map(({ code }) => code);

describe("reading", () => {
  test.each([
    [HEADER, "model_a", "model_b", "tie (bothbad)"],
    ["left,right,winner", "left", "right", "tie"],
    ["Model A,Model B,Preference", "A", "b", "Draw"],
    ["system_1,system_2,vote", "system_1", "system_2", "both_bad"],
    [HEADER, "ash", "elm", "TIE"],
    ["model_a,model_b,winner_model_a,winner_model_b,winner_tie", "1,0,0", "0,1,0", "0,0,1"],
  ])("%s with %s, %s and %s", async (header, first, second, tie) => {
    const report = await reportOf(
      votes({ [`ash,elm,${first}`]: 5, [`ash,elm,${second}`]: 1, [`elm,ash,${tie}`]: 2 }, header),
    );
    expect(report.task).toBe("preference");
    expect(runIn(report, "ash").terms).toMatchObject({ wins: 5, ties: 2, losses: 1 });
    // 6 points to 2.
    expect(runIn(report, "ash").metrics.rating.value).toBeCloseTo(1000 + 200 * Math.log10(3), 9);
  });

  test("columns of any name can be named, in the library too", () => {
    const rows = { x: ["ash", "elm", "ash"], y: ["elm", "ash", "elm"], won: ["x", "x", "x"] };
    const { runs } = evaluate({
      task: "preference",
      columns: { first: "x", second: "y", winner: "won" },
      runs: { rows },
    });
    expect(runs.map(({ id, terms }) => [id, terms.wins])).toEqual([
      ["ash", 2],
      ["elm", 1],
    ]);
  });

  test("models called A and B are told from positions by the rest of the column", async () => {
    const winsOfA = async (lines) => runIn(await reportOf(votes(lines)), "A").terms.wins;
    expect(await winsOfA({ "B,A,A": 3, "C,B,C": 1 })).toBe(3);
    expect(await winsOfA({ "B,A,A": 3, "C,B,A": 1 })).toBe(0);
    expect(await refusalOf(votes({ "A,B,A": 1, "B,A,A": 1 }))).toMatch(/line 3.*model of that name or a position/s);
  });

  test.each([
    [
      "an unknown winner",
      { "ash,elm,tie": 1, "ash,elm,oak": 1 },
      /line 3: the winner "oak" is neither "ash" nor "elm"/,
    ],
    ["a winner that took no part", { "ash,oak,tie": 1, "ash,elm,oak": 1 }, /line 3: the winner "oak"/],
    ["a number for a winner", { "ash,elm,1": 1, "ash,elm,0": 1 }, /line 2: the winner "1"/],
    ["a model against itself", { "ash,elm,tie": 2, "elm,elm,A": 1 }, /line 4: the vote sets "elm" against itself/],
    ["a blank model", { "ash,elm,tie": 1, "ash,,A": 1 }, /line 3: the vote has no model under "model_b"/],
    ["a blank winner", { "ash,elm,tie": 1, "ash,elm,": 1 }, /line 3: the vote has no winner.*missing: skip/s],
    ["two leagues", { "ash,elm,tie": 1, "fir,oak,tie": 1 }, /connects "ash" and "elm" with "fir" and "oak"/],
  ])("refuses %s", async (_, lines, message) => expect(await refusalOf(votes(lines))).toMatch(message));

  test("refuses weights, and a file for each run", async () => {
    expect(await refusalOf(votes({ "ash,elm,A,2": 2 }, `${HEADER},sample_weight`))).toMatch(
      /no use for sample weights/,
    );
    const table = votes({ "ash,elm,A": 2 });
    const files = { "report.yaml": "runs: {may: a.csv, june: b.csv}", "a.csv": table, "b.csv": table };
    expect(await refusalOf(files)).toMatch(/each model in the votes is a run/);
  });

  test("`missing: skip` leaves out a vote without a winner, and a model that had no other", async () => {
    const report = await reportOf(withYaml(votes({ "ash,elm,A": 2, "ash,elm,B": 1, "ash,oak,": 1 }), "missing: skip"));
    expect(report.runs.map(({ id, count }) => [id, count])).toEqual([
      ["ash", 3],
      ["elm", 3],
    ]);
    expect(warningCodes(report)).toEqual(["votes-without-winner"]);
    expect(report.comparisons[0].test).toBe("head-to-head");
  });

  test("a predicted winner is classification", async () => {
    const table = votes({ "ash,elm,ash,ash": 2, "ash,elm,elm,ash": 1 }, `${HEADER},prediction`);
    expect((await reportOf(withYaml(table, "columns: {truth: winner}"))).task).toBe("classification");
  });
});

describe("two models", () => {
  test("lead with wins, ties and losses, and the exact sign test decides", async () => {
    const report = await reportOf(votes({ "old,new,new": 9, "new,old,tie": 4, "old,new,old": 1 }));
    expect(report.verdicts[0]).toMatch(
      /^Against "old", "new" won 9, tied 4 and lost 1 of 14 votes.*"new" is significantly preferred/,
    );
    expect(report.decision).toMatchObject({ baseline: "old", run: "new", verdict: "better" });
    expect(report.comparisons[0].pValue).toBeCloseTo(22 / 1024, 12);
    expect(report.comparisons[0].difference.interval[0]).toBeGreaterThan(0);
  });

  test("five wins among ties are not enough", async () => {
    const { decision, comparisons } = await reportOf(votes({ "old,new,new": 5, "new,old,tie": 20 }));
    expect([decision.verdict, comparisons[0].pValue]).toEqual(["unclear", 2 / 32]);
    expect(comparisons[0].difference.interval[0]).toBeLessThan(0);
  });

  test("a gate must know which is the candidate", async () => {
    const table = votes({ "old,new,old": 30, "new,old,new": 5 });
    expect(await refusalOf(withYaml(table, "gates: [rating not worse]"))).toMatch(/nothing says which.*candidate/s);
    for (const named of ["candidate: new", "baseline: old"]) {
      const { gates, verdicts } = await reportOf(
        withYaml(table, `${named}\ngates: [rating not worse, win_rate >= 0.1]`),
      );
      expect(gates.map(({ run, passed }) => [run, passed])).toEqual([
        ["new", false],
        ["new", true],
      ]);
      expect(verdicts[0]).toMatch(/"old" is significantly preferred to "new"/);
    }
  });
});

describe("without finite ratings", () => {
  test.each([
    [{ "ash,elm,ash": 8 }, /"ash" never lost/],
    [{ "ash,elm,tie": 1, "elm,oak,elm": 1 }, /"oak" never won/],
    [
      { "ash,elm,tie": 1, "fir,oak,tie": 1, "oak,elm,oak": 1 },
      /"fir" and "oak" won every vote against "ash" and "elm"/,
    ],
  ])("%j gives the reason, and the win rate decides", async (lines, reason) => {
    const { runs, primary, comparisons } = await reportOf(votes(lines));
    for (const { metrics } of runs)
      expect(metrics.rating).toEqual({ value: null, reason: expect.stringMatching(reason) });
    expect([primary, comparisons[0].test]).toEqual(["win_rate", "head-to-head"]);
  });

  test("the sign test counts each cluster once", async () => {
    const onPrompts = (count) =>
      Object.fromEntries(Array.from({ length: count }, (_, prompt) => [`ash,elm,ash,${prompt}`, 10]));
    const { comparisons } = await reportOf(
      withYaml(votes(onPrompts(4), `${HEADER},prompt`), "columns: {cluster: prompt}"),
    );
    expect(comparisons[0]).toMatchObject({ pValue: 2 / 16, verdict: "unclear" });
  });

  test("easy rivals win no verdict over a model that was never met", async () => {
    const { leaderboard } = await reportOf(votes({ "ash,oak,ash": 40, "elm,oak,elm": 20, "elm,oak,oak": 20 }));
    expect(leaderboard[0]).toMatchObject({ run: "ash", beats: ["oak"] });
  });
});

describe("a league", () => {
  const LEAGUE = {
    "ash,elm,ash": 52,
    "ash,elm,elm": 48,
    "ash,oak,ash": 80,
    "ash,oak,oak": 20,
    "elm,oak,elm": 78,
    "elm,oak,oak": 22,
  };

  test("sets the best against the runner-up, and leads with the leaderboard", async () => {
    const report = await reportOf(votes(LEAGUE));
    expect([report.candidate, report.baseline]).toEqual(["ash", "elm"]);
    expect(report.leaderboard.map(({ run, tiedWithBest }) => [run, tiedWithBest])).toEqual([
      ["ash", true],
      ["elm", true],
      ["oak", false],
    ]);
    expect(report.verdicts).toEqual([
      expect.stringMatching(/^"ash" has the best rating.*not significantly better than "elm"/),
    ]);
    const { cells } = report.sections.find(({ id }) => id === "win-rates").figures[0];
    expect(cells[0].map(({ value }) => value)).toEqual([null, 0.52, 0.8]);
  });

  test("a lead that the leaderboard calls a tie is no verdict either", async () => {
    const table = votes({
      "ash,elm,ash": 62,
      "ash,elm,elm": 38,
      "ash,oak,ash": 6,
      "ash,oak,oak": 4,
      "elm,oak,elm": 5,
      "elm,oak,oak": 5,
      "fir,oak,tie": 1,
      "fir,ash,ash": 2,
      "fir,elm,fir": 1,
      "fir,elm,elm": 2,
    });
    const report = await reportOf(withYaml(table, "candidate: elm"));
    const own = report.comparisons.find(({ run, metric }) => run === "elm" && metric === "rating");
    expect(3 * own.pValue).toBeLessThan(0.05);
    expect([own.verdict, report.leaderboard[0].beats]).toEqual(["unclear", []]);
  });

  test("each slice is fitted alone, and a model without votes in it has no rating", async () => {
    const lines = { "ash,elm,ash,code": 3, "ash,elm,elm,code": 1, "ash,oak,tie,prose": 2, "elm,oak,tie,prose": 2 };
    const report = await reportOf(withYaml(votes(lines, `${HEADER},topic`), "slices: [topic]"));
    const ratingsOf = (id) => runIn(report, id).slices.map(({ metrics }) => metrics.rating.value);
    expect(ratingsOf("ash")).toEqual([expect.closeTo(1000 + 200 * Math.log10(3), 9), 1000]);
    expect(ratingsOf("oak")).toEqual([null, 1000]);
  });

  test("a suite of votes is about its best model too, and its gates need a candidate", async () => {
    const lines = Object.entries(LEAGUE).flatMap(([line, count]) =>
      ["code", "prose"].map((topic) => [`${line},${topic}`, count]),
    );
    const table = votes(Object.fromEntries(lines), `${HEADER},topic`);
    expect((await reportOf(withYaml(table, "columns: {dataset: topic}"))).candidate).toBe("ash");
    expect(await refusalOf(withYaml(table, "columns: {dataset: topic}\ngates: [win_rate >= 0.5]"))).toMatch(
      /nothing says which/,
    );
    expect(await refusalOf(withYaml(table, "baseline: previous"))).toMatch(/none is the previous one/);
  });

  test.each(["prompt", "voter"])("clusters by the %s where that is what votes share", async (column) => {
    const random = seededRandom(1);
    const tastes = Array.from({ length: 30 }, () => random());
    const lines = Array.from({ length: 600 }, (_, row) => {
      const ids = { prompt: row % 30, voter: Math.floor(row / 20) };
      return `ash,elm,${random() < tastes[ids[column]] ? "A" : "B"},${ids.prompt},${ids.voter}`;
    });
    const table = [`${HEADER},prompt,voter`, ...lines].join("\n");
    const [found, plain] = await Promise.all(
      ["", "columns: {cluster: none}"].map((yaml) => reportOf(withYaml(table, yaml))),
    );
    expect(found.runs[0].sampling.clusters).toEqual({ column, count: 30 });
    expect(found.runs[0].metrics.rating.standardError).toBeGreaterThan(2 * plain.runs[0].metrics.rating.standardError);
  });
});

describe("position", () => {
  test("a first position that wins too often is found", async () => {
    const { findings, sections } = await reportOf(
      votes({ "ash,elm,A": 80, "ash,elm,B": 20, "elm,ash,A": 25, "elm,ash,B": 25 }),
    );
    expect(findings[0].text).toMatch(/^The first position wins more than chance would give: 65\.00%/);
    // ash won 10 more than expected when first. The residuals' squares are 17 there and 14.5 when second, with weights ⅓ and ⅔.
    const { share, error } = sections.find(({ id }) => id === "position").workings[0].terms;
    expect((share.value - 0.5) / error.value).toBeCloseTo(10 / Math.sqrt(17 / 9 + (4 * 14.5) / 9), 1);
  });

  test("a judge that always picks the second is found", async () => {
    const { findings } = await reportOf(votes({ "ash,elm,B": 20, "elm,ash,B": 20 }));
    expect(findings[0].text).toMatch(/^The second position wins more than chance would give: 100\.00%/);
  });

  test.each([
    ["always", { "ash,elm,A": 80, "ash,elm,B": 20 }],
    ["mostly", { "ash,elm,A": 160, "ash,elm,B": 40, "elm,ash,A": 4, "elm,ash,B": 16 }],
  ])("a stronger model that %s stands first is no bias", async (_, lines) => {
    expect(codesOf(await reportOf(votes(lines)))).toEqual([]);
  });
});

const match = (model, rival, wins, losses, more = "") => ({
  [`${model},${rival},${model}${more}`]: wins,
  [`${model},${rival},${rival}${more}`]: losses,
});

test("winners a and b beside models A and B are ambiguous", async () =>
  expect(await refusalOf(votes({ "A,B,a": 3, "B,A,a": 2, "B,A,b": 1 }))).toMatch(/model of that name or a position/));

test("a team's metrics have values and errors of their own formulas", async () => {
  const file = votes({ ...match("ash", "elm", 60, 20, ",2"), ...match("elm", "oak", 60, 20, ",4") }, `${HEADER},turns`);
  const formulas = { won: "wins", lead: "rating - 1000", long: "mean(turns)" };
  const metrics = Object.entries(formulas).map(([id, formula]) => `${id}: {formula: ${formula}, better: higher}`);
  const { won, lead, long, rating } = runIn(await reportOf(withYaml(file, `metrics: {${metrics}}`)), "ash").metrics;
  expect([won.value, long.value]).toEqual([60, 3]);
  expect(won.standardError).toBeCloseTo(Math.sqrt((60 * 100) / 160), 1);
  expect(lead.value).toBeCloseTo(400 * Math.log10(3), 6);
  expect(lead.standardError / rating.standardError).toBeCloseTo(1, 1);
});

describe("a winless newcomer", () => {
  // Weak has the best win rate, from its many votes against awful.
  const file = votes({
    ...match("strong", "mid", 200, 100),
    ...match("mid", "weak", 50, 10),
    ...match("weak", "awful", 270, 30),
    "awful,newbie,awful": 2,
  });

  test("leaves no ranks where the match-ups contradict the win rates", async () => {
    const report = await reportOf(file);
    expect(report.leaderboard.map(({ rank }) => rank)).toEqual(Array(5).fill(null));
    expect(report.verdicts.join()).toMatch(/not ranked/);
    expect(report.runs[0].warnings[0].message).toMatch(/"newbie" with the setting `where`/);
    const ends = [...report.comparisons, ...report.pairs].flatMap(({ difference }) => difference.interval);
    expect(Math.max(...ends.map(Math.abs))).toBe(1);
    expect(await refusalOf(withYaml(file, "candidate: best"))).toMatch(/do not show which/);
  });

  test("lets no model pass a gate against one that beat it", async () => {
    const yaml = "candidate: weak\nbaseline: mid\ngates: [win_rate not worse]";
    const { decision, gates } = await reportOf(withYaml(file, yaml));
    expect([decision.withheld, gates[0].passed]).toEqual(["rivals", false]);
  });

  test("can be left out", async () => {
    const { leaderboard } = await reportOf(withYaml(file, 'where: model_b != "newbie"'));
    expect(leaderboard.map(({ run }) => run)).toEqual(["strong", "mid", "weak", "awful"]);
  });

  test("keeps the ranks that the match-ups bear out", async () => {
    const { leaderboard } = await reportOf(votes({ ...match("ash", "elm", 40, 10), "elm,oak,elm": 9 }));
    expect(leaderboard.map(({ run, rank }) => run + rank)).toEqual(["ash1", "elm2", "oak3"]);
  });
});

describe("over time", () => {
  const [january, february] = [",2026-01-10", ",2026-02-10"];
  const first = { ...match("ash", "elm", 120, 80, january), ...match("ash", "oak", 180, 20, january) };
  const ashWith = async (...later) => {
    const file = votes(Object.assign({}, first, ...later), `${HEADER},day`);
    return runIn(await reportOf(withYaml(file, "columns: {time: day}\nperiod: month")), "ash");
  };
  const worseIn = ({ periods }) => periods.map(({ worse }) => worse);

  test("a stronger rival is no decline", async () => {
    const run = await ashWith(match("ash", "elm", 120, 80, february), match("ash", "fir", 20, 180, february));
    expect(worseIn(run)).toEqual([[], []]);
    expect(run.sections.find(({ id }) => id === "periods").text).toEqual([expect.stringMatching(/^2 .*rivals differ/)]);
  });

  test("nor is meeting the stronger rival more often", async () => {
    const run = await ashWith(match("ash", "elm", 600, 400, february), match("ash", "oak", 45, 5, february));
    expect(worseIn(run)).toEqual([[], []]);
  });

  test("a decline against the same rivals is found", async () => {
    const run = await ashWith(match("ash", "elm", 50, 160, february), match("ash", "oak", 100, 100, february));
    expect(worseIn(run)).toEqual([[], ["rating"]]);
  });
});
