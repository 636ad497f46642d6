import { InputError } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import type { Noun } from "../../core/wording.ts";
import { keptColumn } from "../../engine/kept-columns.ts";
import type { Losses, Sample, Study } from "../../engine/task.ts";
import type { Measured } from "../../evaluate/measure-run.ts";
import type { Ranked } from "../../evaluate/mistakes.ts";
import { inEachVersion } from "../../locales/parallel.ts";
import { said } from "../../locales/phrases.ts";
import type { ExampleLayout, TableFigure } from "../../results/figure.ts";
import { MOST_EXAMPLES } from "../../results/figure.ts";
import type { Mistake } from "../../results/report.ts";
import { idAt } from "../../table/rows/join.ts";
import type { Column } from "../../table/table.ts";
import { cellText } from "../../table/table.ts";

/** Longer text is cut, so that a page's weight does not depend on the data. */
export const LONGEST_TEXT = 400;
const LONGEST_NAME = 120;
const MOST_SHOWN_COLUMNS = 12;
/** A run's `mistakes`. */
export const MOST_MISTAKES = 20;
/** On the page, for a list that is one of many. */
export const FEW_ROWS = 3;

type Cell = TableFigure["rows"][number][number];

/** A column of a table of examples. One in which no row has a value is left out. */
export type ExampleColumn = TableFigure["columns"][number] & { cells: (Cell | undefined)[] };

/** Is told of each table of examples, and of the unit in each of its rows. */
export type TableListener = (table: TableFigure, sample: Sample, units: number[]) => void;

export interface ExampleOptions extends Pick<Settings, "show"> {
  onTable?: TableListener;
  /** For a site, whose lists a reader can open. */
  live?: boolean;
}

export interface Listing extends Partial<Pick<ExampleLayout, "groups" | "startsClosed" | "total">> {
  /** How many the page itself holds. The default is all. */
  rows?: number;
}

/** What follows the unit and its truth. Each of `compared` is a column of the baseline with that of the run. */
interface Columns {
  outcome: ExampleColumn[];
  shown: ExampleColumn[];
  compared?: ExampleColumn[][];
}

/** Turns a run's units into examples. Every example passes through here, which holds back all that `show` does not name. */
export class Examples {
  readonly unit: Noun;
  /** How long a list may be. */
  readonly most: number;
  private readonly show?: string[];
  private readonly onTable?: TableListener;
  /** Each with the name that `show` gives it, which is the same in every run. */
  private readonly keys = new Map<Column, string>();
  private readonly shown: Column[];
  private readonly units = new Map<Mistake, number>();

  constructor(
    private readonly study: Pick<Study, "task" | "reporter" | "locale">,
    private readonly run: Pick<Measured, "sample" | "summary">,
    readonly losses: Losses,
    { show, onTable, live }: ExampleOptions,
  ) {
    for (const name of show ?? []) this.keys.set(keptColumn(run.sample, name), name);
    const named = [...this.keys.keys()];
    if (named.length > MOST_SHOWN_COLUMNS) {
      const problem = `\`show\` lists ${named.length} columns, and the limit is ${MOST_SHOWN_COLUMNS}.`;
      throw new InputError(problem, "List those that explain a mistake.", { setting: "show" });
    }
    this.shown = named;
    this.show = show;
    this.onTable = onTable;
    this.unit = study.task.unit;
    this.most = live ? MOST_EXAMPLES : MOST_MISTAKES;
  }

  /** The names of the columns that examples hold. */
  published(): string[] {
    const ids = this.show ? this.run.sample.ids : [];
    return [...new Set([...ids, ...this.shown].map(({ name }) => name))];
  }

  /** Whether units have names of their own, as queries and images do. */
  hasNames(): boolean {
    return this.study.reporter.example?.(this.run.summary, 0).name !== undefined || this.isNamedById();
  }

  at(unit: number): Mistake {
    const { sample, summary } = this.run;
    const { name, truth, prediction, probability } = this.study.reporter.example?.(summary, unit) ?? {};
    const id = (): string => cut(sample.ids.map((column) => idAt([column], unit)).join(", "), LONGEST_NAME);
    const cells = this.shown.map((column) => [column.name, cut(cellText(column, unit), LONGEST_TEXT)]);
    const example = {
      name: cut(name ?? (this.isNamedById() ? id() : this.placeOf(unit)), LONGEST_NAME),
      id: this.show && sample.ids.length ? id() : undefined,
      truth: truth && cut(truth, LONGEST_NAME),
      prediction: prediction && cut(prediction, LONGEST_NAME),
      probability,
      loss: this.losses.values[unit],
      count: sample.counts?.[unit],
      shown: this.show && Object.fromEntries(cells),
    };
    this.units.set(example, unit);
    return example;
  }

  /** Counted labels have no more to show than the confusion matrix does. */
  areWorthListing(): boolean {
    return !this.run.sample.counts || this.published().length > 0 || !this.losses.isRightOrWrong;
  }

  /** The published texts of some units, uncut, for a table that sets two runs side by side. */
  textsOf(units: number[]): { key: string; title: string; texts: string[] }[] {
    const columns = this.listedColumns().map((column) => ({
      key: this.keys.get(column) as string,
      title: column.name,
      texts: units.map((unit) => cellText(column, unit)),
    }));
    const { truth, prediction } = this.study.locale.mistakes.column;
    const answers = units.flatMap((unit) => this.study.reporter.shownAnswer?.(this.run.summary, unit) ?? []);
    if (!answers.length) return columns;
    return [
      ...columns,
      { key: truth, title: truth, texts: answers.map((own) => own.truth) },
      { key: prediction, title: prediction, texts: answers.map((own) => own.prediction) },
    ];
  }

  /** A table of units that are ranked by their loss. Nothing, if it would tell nothing. */
  ranked(caption: Pick<TableFigure, "id" | "title">, { items, total }: Ranked, listing: Listing): TableFigure[] {
    if (!items.length || !this.areWorthListing()) return [];
    const words = this.study.locale.evidence;
    const { isRightOrWrong, confidence } = this.losses;
    const description = isRightOrWrong ? (confidence ? words.surestFirst : words.inFileOrder) : words.worstFirst;
    return [
      this.table(
        { ...caption, description },
        items.map((unit) => this.at(unit)),
        { ...listing, total },
      ),
    ];
  }

  /** What the examples say of the prediction and its loss. */
  private outcomeColumns(examples: Mistake[]): ExampleColumn[] {
    const words = this.study.locale.mistakes;
    const { name, score, format, predictionTitle = words.column.prediction } = this.losses;
    return [
      { title: predictionTitle, cells: examples.map(({ prediction }) => prediction) },
      { title: words.column.probability, format: "percent", cells: examples.map(({ probability }) => probability) },
      ...(this.losses.isRightOrWrong
        ? []
        : [{ title: score ?? name, format, cells: examples.map(({ loss }) => (score ? 1 - loss : loss)) }]),
    ];
  }

  table(
    caption: Pick<TableFigure, "id" | "title" | "description">,
    examples: Mistake[],
    { rows: most = examples.length, groups, ...layout }: Listing,
    { outcome, shown, compared = [] }: Columns = this.usualColumns(examples),
  ): TableFigure {
    const { mistakes: words, grammar } = this.study.locale;
    const isFilled = ({ cells }: ExampleColumn): boolean => cells.some((cell) => cell !== undefined);
    // A truth that is written out needs no description.
    const hasTruth = shown.some(({ title }) => title === words.column.truth);
    const own: ExampleColumn[] = [
      { title: grammar.capitalise(this.unit.one), cells: examples.map(({ id, name }) => id ?? name) },
      { title: words.column.truth, cells: hasTruth ? [] : examples.map(({ truth }) => truth) },
      ...outcome,
      { title: words.column.count, format: "count", cells: examples.map(({ count }) => count) },
    ];
    const last = [...shown.filter(isFilled), ...compared.flat()];
    const columns = [...own.filter(isFilled), ...last];
    const all = examples.map((_, row) => columns.map(({ cells }) => cells[row] ?? null));
    const rows = all.slice(0, most);
    const table: TableFigure = {
      kind: "table",
      ...caption,
      columns: columns.map(({ cells, ...column }) => column),
      rows,
      examples: {
        ...layout,
        groups: groups ?? [{ size: rows.length }],
        shown: last.length,
        compared: compared.length ? compared.map(([first]) => columns.indexOf(first)) : undefined,
        more: all.length > most ? all.slice(most) : undefined,
      },
    };
    this.onTable?.(
      table,
      this.run.sample,
      examples.slice(0, most).map((example) => this.units.get(example) as number),
    );
    return table;
  }

  private usualColumns(examples: Mistake[]): Columns {
    const shown = this.listedColumns().map(({ name }) => ({
      title: name,
      cells: examples.map((example) => example.shown?.[name]),
    }));
    return { outcome: this.outcomeColumns(examples), shown };
  }

  /** An id has the first column already. */
  private listedColumns(): Column[] {
    return this.shown.filter(({ name }) => !this.run.sample.ids.some((id) => id.name === name));
  }

  private isNamedById(): boolean {
    return Boolean(this.study.task.hasPublicIds) && this.run.sample.ids.length > 0;
  }

  private placeOf(unit: number): string {
    const { task, locale } = this.study;
    return said(
      this.run.sample.placeOf?.(unit) ?? locale.mistakes.place({ unit: task.unit.one, number: unit + 1 }),
      locale,
    );
  }
}

export function cut(text: string, longest: number): string {
  // A cut must not leave half of a surrogate pair.
  return inEachVersion([text], ([own]) =>
    own.length > longest ? `${own.slice(0, longest).replace(/[\ud800-\udbff]$/, "")}…` : own,
  );
}
