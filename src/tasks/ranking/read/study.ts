import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { namesInFormulas } from "../../../core/settings.ts";
import { quote } from "../../../core/wording.ts";
import { wholeCutoffs } from "../../../engine/cutoffs.ts";
import { refuseKeptColumns } from "../../../engine/kept-columns.ts";
import type { ReadRuns, Sample } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { extent } from "../../../stats/sums.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import type { Column } from "../../../table/table.ts";
import type { RankingSettings, Units } from "../units.ts";
import { QUERIES, relevantOf } from "../units.ts";
import type { Entries } from "./entries.ts";
import { exampleOf } from "./example.ts";
import { type Judgements, judgementsOf } from "./judgements.ts";
import { matchRun } from "./match.ts";
import { warningsOf } from "./run-warnings.ts";

const say = phrases.ranking;

const DEFAULT_CUTOFFS = [5, 10, 100];

/** Judgements, with the columns of their table that hold one value for each query. */
export interface Truth {
  entries: Entries;
  queryName?: string;
  columns?: Column[];
  tables?: Sample["tables"];
  rowTimes?: Sample["rowTimes"];
  /** They are those of several runs, so an item is judged once for each run that has it. */
  isPooled?: boolean;
}

/** Takes the runs one at a time, so that only one is ever held whole. */
export class RankingStudy implements ReadRuns<Units> {
  readonly samples: Sample<Units>[] = [];
  readonly facts: ReadRuns["facts"];
  readonly warnings: Warning<Phrase>[];
  private readonly judgements: Judgements;
  private readonly cutoffs: number[];
  private readonly mainCutoff: number;
  private readonly lowestRelevant: number;
  private readonly columns: Pick<Sample, "ids" | "columns" | "tables" | "rowTimes">;

  constructor(
    { entries, queryName = "query", columns = [], tables, rowTimes, isPooled }: Truth,
    settings: RankingSettings,
  ) {
    if (!columns.length && !rowTimes) refuseKeptColumns(settings, `the judgements in ${entries.name}`, QUERIES);
    const listed = wholeCutoffs(settings) ?? DEFAULT_CUTOFFS;
    const named = namesInFormulas(settings, "ranking").flatMap((name) => /@([1-9]\d{0,8})$/.exec(name)?.[1] ?? []);
    this.cutoffs = [...new Set([...listed, ...named.map(Number)])].sort((first, second) => first - second);
    // The one nearest to a page of ten results.
    this.mainCutoff = listed.reduce((best, k) => (Math.abs(k - 10) < Math.abs(best - 10) ? k : best));
    this.judgements = judgementsOf(entries, isPooled);
    const { entriesOf, ideal, warnings } = this.judgements;
    const ids = columnOf(queryName, entries.queries, (query) => entries.locationOf(entriesOf(query)[0]));
    this.columns = { ids: [ids], columns, tables, rowTimes };
    this.warnings = warnings;
    this.lowestRelevant = settings.relevant ?? 0;
    const relevant = ideal.grades.filter((grade) => grade >= this.lowestRelevant).length;
    if (!relevant) {
      const problem = `\`relevant\` is ${settings.relevant}, and the highest grade in ${entries.name} is ${extent(ideal.grades)[1]}.`;
      throw new InputError(problem, "Give the lowest grade that counts as relevant.", { setting: "relevant" });
    }
    if (settings.relevant !== undefined)
      entries.readings.push({
        subject: "relevant",
        source: say.read.fromGrade({ grade: settings.relevant }),
        why: say.read.gradeWasSet,
      });
    this.facts = [
      { name: say.facts.relevantItems, value: formatNumber(relevant, "count") },
      { name: say.facts.relevance, value: ideal.isGraded ? say.facts.graded : say.facts.binary },
    ];
  }

  addRun(id: string, run: Entries): this {
    const { judgements, cutoffs, mainCutoff, lowestRelevant } = this;
    const { entries: truth, ideal } = judgements;
    const match = matchRun(run, judgements);
    const size = truth.queries.length;
    if (!run.size) throw new InputError("the run holds no results.", "Write it again.", { file: run.name });
    if (match.missing.length === size) {
      throw new InputError(
        `none of its results is for a query judged in ${truth.name}: this file starts with ${quote(run.queries[0])}, that one with ${quote(truth.queries[0])}.`,
        "Check that both files are about the same queries, and write their ids the same way.",
        run.locationOf(0),
      );
    }
    const { hits, longestList } = match;
    this.samples.push({
      id,
      size,
      units: {
        size,
        cutoffs,
        mainCutoff,
        graded: { ideal, hits },
        lowestRelevant,
        ...relevantOf({ ideal, hits }, lowestRelevant),
        longestList,
        example: exampleOf(run, judgements, match),
      },
      ...this.columns,
      readings: [...truth.readings, ...run.readings],
      warnings: [
        ...run.warnings,
        ...warningsOf(run, judgements, match, this.samples[0]?.units.longestList ?? longestList),
      ],
    });
    return this;
  }
}
