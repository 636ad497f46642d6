import { describeLocation, InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import type { Ideal } from "../units.ts";
import type { Entries } from "./entries.ts";
import { ItemIndex } from "./item-ids.ts";

const say = phrases.ranking;

/** What all the runs of a report are held against. Its queries are the units, in the order of `entries.queries`. */
export interface Judgements {
  entries: Entries;
  entriesOf(query: number): Uint32Array;
  ideal: Ideal;
  /** The entry of each of `ideal.grades`. */
  relevant: number[];
  warnings: Warning<Phrase>[];
}

export function judgementsOf(entries: Entries, isPooled = false): Judgements {
  const { queries, values, name } = entries;
  const entriesOf = entries.byQuery();
  const index = new ItemIndex(entries);
  const starts = new Uint32Array(queries.length + 1);
  const relevant: number[] = [];
  let repeats = 0;
  for (let query = 0; query < queries.length; query++) {
    const own = entriesOf(query);
    const found: number[] = [];
    index.reset(own.length);
    for (const entry of own) {
      const earlier = index.add(entry);
      if (earlier >= 0 && values[earlier] !== values[entry]) throw twoGrades(entries, earlier, entry);
      if (earlier >= 0) repeats++;
      else if (values[entry] > 0) found.push(entry);
    }
    for (const entry of found.sort((first, second) => values[second] - values[first])) relevant.push(entry);
    starts[query + 1] = relevant.length;
  }
  if (!relevant.length) {
    throw new InputError(
      "no item is judged relevant, so every run would score 0.",
      "Check that this is the file of judgements, and that relevant items have a grade above 0.",
      { file: name },
    );
  }

  const warnings = [...entries.warnings];
  const hopeless = queries.filter((_, query) => starts[query] === starts[query + 1]);
  if (hopeless.length) {
    const message = say.warnings.queriesWithoutRelevantItems({
      count: hopeless.length,
      queries: hopeless,
    });
    warnings.push({ code: "queries-without-relevant-items", message });
  }
  if (repeats && !isPooled) {
    const message = say.warnings.repeatedJudgements({ repeats, name });
    warnings.push({ code: "repeated-judgements", message });
  }
  const grades = Float64Array.from(relevant, (entry) => values[entry]);
  const isGraded = grades.some((grade) => grade !== grades[0]);
  return { entries, entriesOf, ideal: { starts, grades, isGraded }, relevant, warnings };
}

function twoGrades(entries: Entries, earlier: number, entry: number): InputError {
  const { values, queries, queryOf } = entries;
  return new InputError(
    `the item ${quote(entries.item(entry))} is judged twice for the query ${quote(queries[queryOf[entry]])}: ${values[entry]} here, and ${values[earlier]} at ${describeLocation(entries.locationOf(earlier))}.`,
    "Keep one grade for each query and item.",
    entries.locationOf(entry),
  );
}
