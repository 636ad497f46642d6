import type { ExampleSet, Losses, Reporter } from "../../engine/task.ts";
import { worstUnits } from "../../evaluate/mistakes.ts";
import type { RunResults } from "../../evaluate/results.ts";
import type { Locale } from "../../locales/locale.ts";
import type { TableFigure } from "../../results/figure.ts";
import type { Report, Run } from "../../results/report.ts";
import { type Examples, MOST_MISTAKES } from "./examples.ts";

const MOST_ROWS = 10;

/** Gives a run its `mistakes`, and the section that shows them. */
export function addMistakes(
  report: Report,
  run: Run,
  own: RunResults,
  examples: Examples,
  reporter: Reporter,
  locale: Locale,
): void {
  const words = locale.mistakes;
  const { losses } = examples;
  const { items, total } = worstUnits(losses, own.sampleWeights.weights, examples.most);
  const worst = items.map((unit) => examples.at(unit));
  run.mistakes = worst.slice(0, MOST_MISTAKES);
  const published = examples.published();
  if (!examples.areWorthListing()) return;

  const sets = reporter.exampleSets?.(own.summary, losses) ?? [];
  const privacy = published.length
    ? words.section.published({ count: published.length, columns: published.map((name) => locale.grammar.quote(name)) })
    : examples.hasNames()
      ? []
      : words.section.onlyPlaces;
  run.sections.push({
    id: "mistakes",
    title: losses.captions?.section ?? words.section.title,
    place: "failures",
    text: [
      ...(worst.length ? [] : [losses.captions?.none ?? words.section.none]),
      ...sets.flatMap(({ text }) => text ?? []),
      privacy,
    ].flat(),
    advice: published.length ? undefined : words.section.howToShow({ unit: report.unit.one }),
    formulas: [],
    figures: [
      examples.table({ id: "worst", ...worstCaption(losses, report.unit.many, locale) }, worst, {
        rows: MOST_ROWS,
        total,
      }),
      ...sets.map((set) => setTable(set, examples)),
    ],
  });
}

function worstCaption(losses: Losses, units: string, locale: Locale): Pick<TableFigure, "title" | "description"> {
  const { mistakes: words, grammar } = locale;
  const { name, score, confidence, isRightOrWrong, captions } = losses;
  if (captions) return { title: captions.title, description: captions.description };
  if (isRightOrWrong) {
    return confidence
      ? { title: words.worst.confidentTitle, description: words.worst.confident({ units }) }
      : { title: words.worst.firstTitle, description: words.worst.first };
  }
  const description = (score ? words.worst.byScore : words.worst.byLoss)({
    measure: grammar.inSentence(score ?? name),
  });
  return { title: words.worst.largestTitle({ units }), description };
}

function setTable({ id, title, description, groups, total }: ExampleSet, examples: Examples): TableFigure {
  const rows = groups.flatMap(({ units }) => units.map((unit) => examples.at(unit)));
  const listing =
    total === undefined
      ? { groups: groups.map(({ units, ...group }) => ({ ...group, size: units.length })) }
      : { rows: MOST_ROWS, total };
  return examples.table({ id, title, description }, rows, { ...listing, startsClosed: true });
}
