// The tables of docs/simulations.md: npm run simulate -- [TABLE | ROW]... [--units 200] [--repeats 1000]
import { parseArgs } from "node:util";
import { DESIGNS, simulateDesign } from "./designs.mjs";
import { coverageOf, SCENARIOS as FORECASTS, METRICS } from "./forecast-scenarios.mjs";
import { JUDGES, simulateJudge } from "./judges.mjs";
import { findingsIn, TIMELINES } from "./periods.mjs";
import { SCENARIOS, simulateScenario } from "./scenarios.mjs";
import { coverageOf as coverageOfJudges, SCENARIOS as VOTES } from "./votes-and-raters.mjs";
import { CONTESTS, verdictsIn } from "./winners.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { units: { type: "string" }, repeats: { type: "string" } },
});
const percent = (share) => (share === undefined ? "–" : `${(100 * share).toFixed(1)}%`);
const trialsOf = (scenario, usual) => Number(values.repeats ?? scenario.repeats ?? usual);
const code = (id) => `\`${id}\``;

/** `rowsOf` gives the rows of one of the `entries`. */
function printTable(table, titles, entries, rowsOf) {
  const isChosen = (name) => !positionals.length || positionals.includes(table) || positionals.includes(name);
  const chosen = Object.entries(entries).filter(([name]) => isChosen(name));
  const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
  if (!chosen.length) return;
  console.log();
  print(titles);
  console.log(`|${titles.map(() => "---|").join("")}`);
  for (const [name, entry] of chosen) for (const row of rowsOf(entry, name)) print(row);
}

/** Of the intervals that were given, with the share of those where some were not. */
function covered({ covers, given }) {
  if (given < 0.05) return "not given";
  return percent(covers) + (given < 0.995 ? ` of ${Math.round(100 * given)}%` : "");
}

printTable("coverage", ["Data", "Metric", "Method", "Covers", "Test", "Its difference covers"], SCENARIOS, (scenario) =>
  simulateScenario(scenario, trialsOf(scenario, 1000), values.units && Number(values.units)).map((own, index) => [
    index ? "" : scenario.about,
    code(own.id),
    own.method ?? "–",
    covered(own),
    own.test,
    percent(own.differenceCovers),
  ]),
);
printTable("designs", ["Design", "Metric", "Covers", "False winners"], DESIGNS, (design) =>
  simulateDesign(design, trialsOf(design, 1000)).map(({ id, covers, falseWinners }, index) => [
    index ? "" : design.about,
    code(id),
    percent(covers),
    percent(falseWinners),
  ]),
);
printTable("judges", ["Data", "Metric", "Covers", "False winners"], JUDGES, (judge, about) =>
  simulateJudge(judge, trialsOf(judge, 1000)).map(({ id, covers, falseWinners }, index) => [
    index ? "" : about,
    code(id),
    percent(covers),
    percent(falseWinners),
  ]),
);
printTable("forecasts", ["Data", ...METRICS.map(code)], FORECASTS, (scenario) => [
  [
    scenario.about,
    ...coverageOf(scenario, trialsOf(scenario, 1000)).map(
      (own) => covered(own) + (own.differenceCovers === undefined ? "" : ` (${percent(own.differenceCovers)})`),
    ),
  ],
]);
printTable("votes", ["Data", "Metric", "Covers", "Its difference covers"], VOTES, (scenario) =>
  coverageOfJudges(scenario, trialsOf(scenario, 1000)).map((own, index) => [
    index ? "" : scenario.about,
    code(own.id),
    covered(own),
    percent(own.differenceCovers),
  ]),
);
printTable("winners", ["Task", "Data", "Metric", "False winners", "Power"], CONTESTS, (contests, task) =>
  contests.map((contest, index) => {
    const trials = trialsOf(contest, 1000);
    const [equal, apart] = [verdictsIn(contest, trials, 0), verdictsIn(contest, Math.ceil(trials / 2), 1)];
    return [
      index ? "" : task,
      contest.about,
      code(equal.id),
      percent(equal.better + equal.worse),
      percent(apart.better),
    ];
  }),
);
printTable("periods", ["Data", "False changes", "False drift", "Changes found"], TIMELINES, (timeline) => {
  const trials = trialsOf(timeline, 400);
  const [steady, worse] = [findingsIn(timeline, trials, 0), findingsIn(timeline, Math.ceil(trials / 4), 0.6)];
  return [[timeline.title, percent(steady.changed), percent(steady.drifted), percent(worse.changed)]];
});
