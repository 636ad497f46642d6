import { InputError } from "../../core/errors.ts";
import { keptColumn } from "../../engine/kept-columns.ts";
import type { Losses, Sample, Study } from "../../engine/task.ts";
import type { Measured } from "../../evaluate/measure-run.ts";
import { said } from "../../locales/phrases.ts";
import type { ExampleLayout, TableFigure } from "../../results/figure.ts";
import type { Mistake } from "../../results/report.ts";
import { idAt } from "../../table/rows/join.ts";
import type { Column } from "../../table/table.ts";
import { cellText } from "../../table/table.ts";

/** Longer text is cut, so that a page's weight does not depend on the data. */
const LONGEST_TEXT = 400;
const LONGEST_NAME = 120;
const MOST_SHOWN_COLUMNS = 12;

type Cell = TableFigure["rows"][number][number];

/** A column of a table of examples. One in which no row has a value is left out. */
export type ExampleColumn = TableFigure["columns"][number] & { cells: (Cell | undefined)[] };

/** Is told of each table of examples, and of the unit in each of its rows. */
export type TableListener = (table: TableFigure, sample: Sample, units: number[]) => void;

/** Turns a run's units into examples. Every example passes through here, which holds back all that `show` does not name. */
export class Examples {
  private readonly shown: Column[];
  private readonly units = new Map<Mistake, number>();

  constructor(
    private readonly study: Pick<Study, "task" | "reporter" | "locale">,
    private readonly run: Pick<Measured, "sample" | "summary">,
    readonly losses: Losses,
    private readonly show: string[] | undefined,
    private readonly onTable?: TableListener,
  ) {
    const named = new Set((show ?? []).map((name) => keptColumn(run.sample, name)));
    if (named.size > MOST_SHOWN_COLUMNS) {
      const problem = `\`show\` lists ${named.size} columns, and the limit is ${MOST_SHOWN_COLUMNS}.`;
      throw new InputError(problem, "List those that explain a mistake.", { setting: "show" });
    }
    this.shown = [...named];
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

  /** What the examples say of the prediction and its loss. */
  outcomeColumns(examples: Mistake[]): ExampleColumn[] {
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
    outcome = this.outcomeColumns(examples),
    layout: Omit<ExampleLayout, "shown"> = { groups: [{ size: examples.length }] },
  ): TableFigure {
    const { mistakes: words, grammar } = this.study.locale;
    const { ids } = this.run.sample;
    const own: ExampleColumn[] = [
      { title: grammar.capitalise(this.study.task.unit.one), cells: examples.map(({ id, name }) => id ?? name) },
      { title: words.column.truth, cells: examples.map(({ truth }) => truth) },
      ...outcome,
      { title: words.column.count, format: "count", cells: examples.map(({ count }) => count) },
    ];
    const shown = this.shown
      .filter(({ name }) => !ids.some((id) => id.name === name))
      .map(({ name }) => ({ title: name, cells: examples.map((example) => example.shown?.[name]) }));
    const columns = [...own.filter(({ cells }) => cells.some((cell) => cell !== undefined)), ...shown];
    const table: TableFigure = {
      kind: "table",
      ...caption,
      columns: columns.map(({ cells, ...column }) => column),
      rows: examples.map((_, row) => columns.map(({ cells }) => cells[row] ?? null)),
      examples: { ...layout, shown: shown.length },
    };
    this.onTable?.(
      table,
      this.run.sample,
      examples.map((example) => this.units.get(example) as number),
    );
    return table;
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

function cut(text: string, longest: number): string {
  // A cut must not leave half of a surrogate pair.
  return text.length > longest ? `${text.slice(0, longest).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
