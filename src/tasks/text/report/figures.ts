import type { FigureDeclaration } from "../../../engine/declaration.ts";
import { measuresOf } from "../../../engine/families.ts";
import { Scope } from "../../../engine/measures.ts";
import { selectValues, weighed } from "../../../engine/totals.ts";
import type { Metric } from "../../../formula/metric.ts";
import type { Axis, Bar } from "../../../results/figure.ts";
import { Groups, gather } from "../../../stats/groups.ts";
import { sum, weightByGroup } from "../../../stats/sums.ts";
import { BLEU_ORDERS, CHRF_ORDERS, chrfOverlaps } from "../../shared/overlap/counts.ts";
import { familiesIn, segmentScores } from "../metrics.ts";
import { EDIT_KINDS, type Level, ROUGE_KINDS } from "../score/segment.ts";
import type { Context } from "../units.ts";
import { alignmentFigure, ngramFigure } from "./worked-segment.ts";

type Declared = ReturnType<FigureDeclaration<Context>>;

const BINS = 10;
const LENGTH_ENDS = [5, 10, 20, 40, 80, Number.POSITIVE_INFINITY];
const SHARE: Omit<Axis, "title"> = { format: "percent", domain: [0, 1] };

export const FIGURES: Record<string, FigureDeclaration<Context>> = {
  "character-ngrams": characterNgrams,
  "ngram-precision": ngramPrecision,
  ngrams: ngramFigure,
  rouge,
  "word-edits": (context) => edits(context, "word"),
  "char-edits": (context) => edits(context, "char"),
  alignment: alignmentFigure,
  answers,
  spread,
  "by-length": byLength,
};

function shareBar(part: number, whole: number): Bar {
  return { value: whole ? part / whole : null };
}

function ngramPrecision({ totals, locale: { text: say } }: Context): Declared {
  const { title, description, axis } = say.bleu.figure;
  const bars = BLEU_ORDERS.map((n) => shareBar(totals.sum(`matched${n}`), totals.sum(`ngrams${n}`)));
  return {
    kind: "bars",
    title,
    axis: { ...SHARE, title: axis },
    description: description({ matched: totals.sum("matched1"), all: totals.sum("ngrams1") }),
    categories: BLEU_ORDERS.map((n) => say.ngrams({ n })),
    series: [{ name: say.precision, bars }],
  };
}

function characterNgrams({ totals, locale: { text: say } }: Context): Declared {
  const { title, description, axis } = say.chrf.figure;
  const overlaps = chrfOverlaps((tally) => totals.sum(tally));
  return {
    kind: "bars",
    title,
    description,
    axis: { ...SHARE, title: axis },
    categories: CHRF_ORDERS.map((n) => say.characters({ n })),
    series: [
      { name: say.precision, bars: overlaps.map(({ matched, output }) => shareBar(matched, output)) },
      { name: say.recall, bars: overlaps.map(({ matched, reference }) => shareBar(matched, reference)) },
    ],
  };
}

function rouge({ totals, locale: { text: say } }: Context): Declared {
  const { title, description, axis } = say.rouge.figure;
  const barsOf = (part: "Precision" | "Recall" | ""): Bar[] =>
    ROUGE_KINDS.map((kind) => shareBar(totals.sum(`${kind}${part}`), totals.total));
  return {
    kind: "bars",
    title,
    description,
    axis: { ...SHARE, title: axis },
    categories: ROUGE_KINDS.map((kind) => say.metrics[kind].name),
    series: [
      { name: say.precision, bars: barsOf("Precision") },
      { name: say.recall, bars: barsOf("Recall") },
      { name: "F1", bars: barsOf("") },
    ],
  };
}

function edits({ totals, locale: { text: say } }: Context, level: Level): Declared {
  const counts = totals.sums(EDIT_KINDS.map((kind) => `${level}_${kind}`));
  const [substitutions, deletions, insertions] = counts;
  const { title, axis } = say.errorRates[level];
  return {
    kind: "bars",
    title,
    axis: { title: axis, format: "percent" },
    description: say.edits.counted({ substitutions, deletions, insertions }),
    categories: EDIT_KINDS.map((kind) => say.edits[kind]),
    series: [{ name: axis, bars: counts.map((count) => shareBar(count, totals.sum(`${level}s`))) }],
  };
}

function answers({ totals, locale }: Context): Declared {
  const { title, description, axis, exact, partly, none } = locale.text.answers.figure;
  const counts = totals.sums(["exact", "not exact and token_f1 > 0", "token_f1 == 0"]);
  return {
    kind: "bars",
    title,
    description,
    axis: { ...SHARE, title: axis },
    categories: [exact, partly, none],
    series: [{ name: axis, bars: counts.map((count) => shareBar(count, totals.total)) }],
  };
}

function spread({ summary: { units, weights }, totals, locale }: Context): Declared {
  const { name, values, isError } = segmentScores(units, locale.text);
  const bins = values.map((value) => Math.min(BINS - 1, Math.floor(value * BINS + 1e-9)));
  const perfect = totals.with({ own_score: () => values }).sum(`own_score == ${isError ? 0 : 1}`);
  const heights = [...weightByGroup(bins, BINS, weights)];
  const { title, ofScores, ofErrors, axis } = locale.text.spread;
  return {
    kind: "histogram",
    title: title({ name }),
    description: (isError ? ofErrors : ofScores)({ share: perfect / sum(heights) }),
    x: { ...SHARE, title: name },
    y: { title: axis, format: "count" },
    edges: Array.from({ length: BINS + 1 }, (_, edge) => edge / BINS),
    series: [{ name: axis, heights }],
  };
}

/** The primary metric on short and on long references. Nothing where all are about as long. */
function byLength({ summary: { units, weights }, locale }: Context): Declared {
  const { level, primary } = units.scoring;
  const say = locale.text.byLength;
  const measures = measuresOf(locale.engine, ...familiesIn(locale));
  const metric = measures.metrics.find(({ id }) => id === primary) as Metric;
  const bands = Uint32Array.from(units.values[`${level}s`], (length) => LENGTH_ENDS.findIndex((end) => length <= end));
  const groups = new Groups(bands, LENGTH_ENDS.length);
  const rows = LENGTH_ENDS.flatMap((to, band) => {
    const members = groups.of(band);
    if (!members.length) return [];
    const part = weighed(selectValues(units, members), weights && gather(weights, members));
    const range = { from: (LENGTH_ENDS[band - 1] ?? 0) + 1, to, count: members.length };
    const label = Number.isFinite(to) ? say.band(range) : say.lastBand(range);
    return [{ label, value: new Scope(measures, part).measure(metric).value }];
  });
  if (rows.length < 2) return undefined;
  return {
    kind: "bars",
    title: say.title({ name: metric.name }),
    description: say[level],
    axis: { title: metric.name, format: "percent" },
    categories: rows.map(({ label }) => label),
    series: [{ name: metric.name, bars: rows.map(({ value }) => ({ value })) }],
  };
}
