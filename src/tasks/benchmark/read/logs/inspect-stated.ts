// Holds the samples against what the header of an Inspect log states.

import { type Phrase, phrases } from "../../../../locales/phrases.ts";
import { meanOf } from "../../../../stats/sums.ts";
import { cellOf } from "../../../../table/values/cell.ts";
import type { Json } from "./log-format.ts";
import type { RunLog } from "./run-log.ts";
import type { QuestionRows } from "./score-sheet.ts";
import { agrees } from "./score-sheet.ts";

const say = phrases.benchmark;

const MEANS = /^(accuracy|mean)\d*$/;
/** They describe a score's spread, for which the report has its intervals. */
const SPREADS = /(^|_)(stderr|std|var|ci)(_|\d*$)/;
const MOST_NAMED = 6;

interface StatedMetric {
  name: string;
  value: number;
  /** The key of `metadata`, where this is the plain mean of that key's groups. */
  overGroupsOf?: string;
  isMean: boolean;
}

function metricsIn({ results }: Json): { score: Json; key: string; metric: Json }[] {
  return [results?.scores ?? []]
    .flat()
    .flatMap((score: Json) =>
      Object.entries<Json>(score?.metrics ?? {}).map(([key, metric]) => ({ score, key, metric })),
    );
}

/** The key of `metadata` that the log clusters its standard errors by. A log that stopped early has it among its scorers. */
export function clusterKeyOf(header: Json): string | undefined {
  const declared = [
    header.eval?.metrics,
    ...[header.eval?.scorers ?? []].flat().map((own: Json) => own?.metrics),
  ].flat();
  const options = [...metricsIn(header).map(({ metric }) => metric?.params), ...declared.map((own) => own?.options)];
  return options.map((own) => own?.cluster).find((key) => typeof key === "string");
}

/** The key of `metadata` whose groups count the same in the log's overall value. */
export function groupKeyOf(header: Json): string | undefined {
  return metricsIn(header).find(({ metric }) => metric?.params?.all === "groups")?.metric.params.group_key;
}

/** The log's values, by the name of the score that they are of. Those of single groups are left out, as their names are data. */
function statedByScore(header: Json, reducers: string[]): Map<string, StatedMetric[]> {
  const stated = new Map<string, StatedMetric[]>();
  for (const { score, key, metric } of metricsIn(header)) {
    const { group_key, all, all_label = "all", metric: inner } = metric?.params ?? {};
    const name = key.replace(/.*\//, "");
    const kind = group_key ? cellOf(inner?.name ?? "mean").replace(/.*\//, "") : name;
    if (!Number.isFinite(metric?.value) || SPREADS.test(kind) || SPREADS.test(cellOf(metric.group))) continue;
    if (group_key && cellOf(metric.name ?? key) !== all_label) continue;
    const plain = (score.scorer ?? score.name) === score.name ? score.name : `${score.scorer}_${score.name}`;
    const reducer = reducers.length ? (score.reducer ?? reducers[0]) : "mean";
    const scoreName = reducer === "mean" ? plain : `${plain}_${reducer}`;
    const own = {
      name,
      value: metric.value,
      isMean: MEANS.test(kind),
      overGroupsOf: all === "groups" ? group_key : undefined,
    };
    stated.set(scoreName, [...(stated.get(scoreName) ?? []), own]);
  }
  return stated;
}

/** What was read of one log. */
export interface LogRows {
  file: string;
  questions: QuestionRows;
  /** The same questions, by their value of `groupKeyOf`. */
  groups: QuestionRows[];
  /** The names of its scores. */
  names: string[];
  reducers: string[];
}

export function checkStated(run: RunLog, header: Json, { file, questions, groups, names, reducers }: LogRows): void {
  const { scores } = run;
  const values = new Map(names.map((name) => [name, scores.valueOver(name, questions)]));
  const others: StatedMetric[] = [];
  for (const [stated, metrics] of statedByScore(header, reducers)) {
    // A reducer of the task's own is held against the mean, unless the log states that too.
    const plain = reducers.includes("mean") ? undefined : names.find((own) => stated === `${own}_${reducers[0]}`);
    const name = values.has(stated) ? stated : (plain ?? stated);
    const value = values.get(name) ?? Number.NaN;
    if (scores.isAltered(name) || (plain && scores.isAltered(plain))) continue;
    const claims = metrics.some(({ isMean }) => isMean) ? metrics.filter(({ isMean }) => isMean) : metrics;
    if (Number.isNaN(value) || claims.some((claim) => agrees(claim.value, value))) {
      others.push(...metrics);
      continue;
    }
    const ofGroups = meanOf(groups.map((own) => scores.valueOver(name, own)).filter(Number.isFinite));
    const grouped = claims.find((claim) => claim.overGroupsOf && agrees(claim.value, ofGroups));
    if (grouped) {
      for (const own of groups) scores.weigh(name, own, questions.length / groups.length);
      run.facts.push({ name: say.facts.weights, value: say.facts.byGroup({ key: cellOf(grouped.overGroupsOf) }) });
      others.push(...metrics.filter((metric) => metric !== grouped));
    } else {
      const message = say.warnings.otherValue({
        file,
        name,
        stated: phrases.engine.list({ items: written(claims) }),
        value,
      });
      run.disputes.set(name, { message });
    }
  }
  const unexplained = others.filter((metric) => ![...values.values()].some((value) => agrees(metric.value, value)));
  if (unexplained.length) run.warn("scores-left-out", say.warnings.ownMetrics({ file, values: written(unexplained) }));
}

/** An overall value comes last in a log, so a long list keeps its end. */
function written(metrics: StatedMetric[]): Phrase[] {
  const more = metrics.length > MOST_NAMED ? [say.moreValues({ count: metrics.length - MOST_NAMED })] : [];
  return [...metrics.slice(-MOST_NAMED).map(say.statedValue), ...more];
}
