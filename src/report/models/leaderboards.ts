// The runs of all the reports on one data set, in groups that were measured alike.
import { changedSettings, hasSameTestSet, haveSameFingerprint } from "../../evaluate/comparable.ts";
import { isSameValue } from "../../evaluate/stored-test.ts";
import { comparedMeasurement } from "../../evaluate/true-classes.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Origin } from "../../results/about.ts";
import type { Evaluation } from "../../results/models.ts";
import { type Change, type Measurement, primaryMetric, type Report, type Run } from "../../results/report.ts";
import { originOf } from "../../results/stored.ts";
import { isSuite } from "../../results/suite.ts";
import { fieldOf, isOneTestSet, isUsable, nameOf } from "./standing.ts";

export interface Board {
  metric: Metric;
  reports: Report[];
  /** Best first. One result may stand in several reports. */
  entries: { measurement: Measurement; evaluations: Evaluation[] }[];
  /** Why it is not part of the first board. */
  reason?: Reason;
}

type Reason = Change | "metric" | "unknown";

/** Runs that one report holds against each other. */
interface Field {
  report: Report;
  runs: Run[];
  /** One of them, with the fingerprint of the test set if that is known to be the same for all. */
  sample: Run & { origin: Origin };
}

/** The board with the most entries comes first. `unusable` are the runs without a valid value. */
export function leaderboardsOf(reports: Report[]): { boards: Board[]; unusable: Evaluation[] } {
  const groups: Field[][] = [];
  for (const field of reports.flatMap(fieldsOf)) {
    const group = groups.find((others) => others.every((other) => !whyApart(other, field)));
    if (group) group.push(field);
    else groups.push([field]);
  }
  const boards = groups
    .map((fields) => ({ field: fields[0], board: boardOf(fields) }))
    .sort((first, second) => second.board.entries.length - first.board.entries.length);
  return {
    boards: boards.map(({ field, board }, index) =>
      index ? { ...board, reason: whyApart(boards[0].field, field) ?? "unknown" } : board,
    ),
    unusable: reports.flatMap((report) => report.runs.map((run) => ({ report, run }))).filter((own) => !isUsable(own)),
  };
}

function fieldsOf(report: Report): Field[] {
  const { provenance, candidate } = report;
  const field = fieldOf(report);
  const ids = report.runs.map(({ id }) => id);
  const others = report.runs.filter((run) => !field.includes(run) && isUsable({ report, run }));
  return [field, ...others.map((run) => [run])]
    .filter(({ length }) => length)
    .map((runs) => {
      // Only the candidate and stored runs have a fingerprint. A suite's win rate holds only among its own runs.
      const run = runs.find(({ id }) => id === candidate) ?? runs.find(({ stored }) => stored) ?? runs[0];
      const own = run.stored ?? {
        ...originOf(provenance, run.id, ids),
        testSet: run.id === candidate ? provenance?.testSet : undefined,
      };
      const isKnown = !isSuite(report) && isOneTestSet(report, runs);
      return { report, runs, sample: { ...run, origin: { ...own, testSet: isKnown ? own.testSet : undefined } } };
    });
}

function whyApart(first: Field, second: Field): Reason | undefined {
  if (first.report.task !== second.report.task || first.report.primary !== second.report.primary) return "metric";
  if (changedSettings(first.sample, second.sample).length) return "settings";
  if (!hasSameTestSet(first.sample, second.sample)) return "test set";
  return haveSameFingerprint(first.sample.origin, second.sample.origin) ? undefined : "unknown";
}

function boardOf(fields: Field[]): Board {
  const metric = primaryMetric(fields[0].report);
  const entries: Board["entries"] = [];
  for (const { report, runs } of fields) {
    for (const run of runs) {
      const measurement = comparedMeasurement(run, metric) as Measurement;
      const same = entries.find(
        ({ evaluations: [other], measurement: { value } }) =>
          nameOf(other.run) === nameOf(run) && isSameValue(value as number, measurement.value as number),
      );
      if (same) same.evaluations.push({ report, run });
      else entries.push({ measurement, evaluations: [{ report, run }] });
    }
  }
  const sign = { higher: -1, lower: 1, neither: 0 }[metric.better];
  const isRanked = fields.length === 1 && fields[0].report.leaderboard?.some(({ rank }) => rank);
  if (!isRanked)
    entries.sort((first, second) => sign * (Number(first.measurement.value) - Number(second.measurement.value)));
  return { metric, entries, reports: [...new Set(fields.map(({ report }) => report))] };
}
