// The study of a suite whose data sets cannot be pooled. Its runs have no units, and get all their numbers from those.
import type { Noun } from "../core/wording.ts";
import type { Locale } from "../locales/locale.ts";
import type { Phrase } from "../locales/phrases.ts";
import type { Reading } from "../results/report.ts";
import { SUITE } from "../results/suite.ts";
import type { Sample, Study } from "./task.ts";

interface Member {
  unit: Noun;
  hubTask?: string;
  runs: { id: string; count: number }[];
}

export function suiteStudy(members: Member[], reading: Reading<Phrase>, locale: Locale): Study {
  const counts = new Map<string, number>();
  for (const { id, count } of inOneOrder(members)) counts.set(id, (counts.get(id) ?? 0) + count);
  const [{ unit, hubTask }] = members;
  const samples = [...counts].map(
    ([id, count]): Sample => ({
      id,
      units: undefined,
      size: 1,
      counts: Float64Array.of(count),
      ids: [],
      columns: [],
      readings: [reading],
      warnings: [],
    }),
  );
  return {
    locale,
    samples,
    facts: [{ name: locale.engine.task, value: locale.suite.task }],
    warnings: [],
    reporter: {},
    task: {
      id: SUITE,
      locale,
      title: locale.suite.title,
      hubTask: members.every((own) => own.hubTask === hubTask) ? hubTask : undefined,
      unit: members.every((own) => own.unit.one === unit.one) ? unit : locale.suite.examples,
      summarise: () => undefined,
      select: () => undefined,
      measures: () => ({ terms: {}, metrics: [] }),
      headline: () => [],
    },
  };
}

/** A run that the first members lack goes where a later one has it: before the run that follows it there. */
function inOneOrder(members: Member[]): Member["runs"] {
  const order: string[] = [];
  for (const { runs } of members) {
    for (const [index, { id }] of runs.entries()) {
      const next = runs.slice(index).find((run) => order.includes(run.id));
      if (next?.id !== id) order.splice(next ? order.indexOf(next.id) : order.length, 0, id);
    }
  }
  return members
    .flatMap(({ runs }) => runs)
    .sort((first, second) => order.indexOf(first.id) - order.indexOf(second.id));
}
