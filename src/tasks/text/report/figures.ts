import { Scope } from "../../../engine/measures.ts";
import type { Metric } from "../../../formula/metric.ts";
import { text as words } from "../../../locales/en/text.ts";
import type { Axis, Bar, BarsFigure, HistogramFigure } from "../../../results/figure.ts";
import { Groups, gather } from "../../../stats/groups.ts";
import { sum, weightByGroup, weightedSum } from "../../../stats/sums.ts";
import { BLEU_ORDERS, CHRF_ORDERS, chrfOverlaps } from "../../shared/overlap/counts.ts";
import { MEASURES, segmentScores } from "../measures.ts";
import type { Level } from "../score/segment.ts";
import { EDIT_KINDS, ROUGE_KINDS } from "../score/segment.ts";
import type { Summary } from "../units.ts";
import { selectSegments, summarise } from "../units.ts";

const BINS = 10;
const LENGTH_ENDS = [5, 10, 20, 40, 80, Number.POSITIVE_INFINITY];
const SHARE: Omit<Axis, "title"> = { format: "percent", domain: [0, 1] };

function shareBar(part: number, whole: number): Bar {
  return { value: whole ? part / whole : null };
}

export function ngramPrecisionFigure({ total }: Summary): BarsFigure {
  const { title, description, axis } = words.bleu.figure;
  return {
    kind: "bars",
    id: "ngram-precision",
    title,
    axis: { ...SHARE, title: axis },
    description: description({ matched: total("matched1"), all: total("ngrams1") }),
    categories: BLEU_ORDERS.map((n) => words.ngrams({ n })),
    series: [
      { name: words.precision, bars: BLEU_ORDERS.map((n) => shareBar(total(`matched${n}`), total(`ngrams${n}`))) },
    ],
  };
}

export function characterNgramFigure({ total }: Summary): BarsFigure {
  const { title, description, axis } = words.chrf.figure;
  const overlaps = chrfOverlaps(total);
  return {
    kind: "bars",
    id: "character-ngrams",
    title,
    description,
    axis: { ...SHARE, title: axis },
    categories: CHRF_ORDERS.map((n) => words.characters({ n })),
    series: [
      { name: words.precision, bars: overlaps.map(({ matched, output }) => shareBar(matched, output)) },
      { name: words.recall, bars: overlaps.map(({ matched, reference }) => shareBar(matched, reference)) },
    ],
  };
}

export function rougeFigure({ total }: Summary): BarsFigure {
  const { title, description, axis } = words.rouge.figure;
  const barsOf = (part: "Precision" | "Recall" | ""): Bar[] =>
    ROUGE_KINDS.map((kind) => shareBar(total(`${kind}${part}`), total("segments")));
  return {
    kind: "bars",
    id: "rouge",
    title,
    description,
    axis: { ...SHARE, title: axis },
    categories: ["ROUGE-1", "ROUGE-2", "ROUGE-L"],
    series: [
      { name: words.precision, bars: barsOf("Precision") },
      { name: words.recall, bars: barsOf("Recall") },
      { name: "F1", bars: barsOf("") },
    ],
  };
}

export function editsFigure({ total }: Summary, level: Level): BarsFigure {
  const [substitutions, deletions, insertions] = EDIT_KINDS.map((kind) => total(`${level}_${kind}`));
  const { title, axis } = words.errorRates[level];
  return {
    kind: "bars",
    id: `${level}-edits`,
    title,
    axis: { title: axis, format: "percent" },
    description: `${words.edits.counted({ substitutions, deletions, insertions })}.`,
    categories: EDIT_KINDS.map((kind) => words.edits[kind]),
    series: [
      { name: axis, bars: [substitutions, deletions, insertions].map((count) => shareBar(count, total(`${level}s`))) },
    ],
  };
}

export function answersFigure({ size, weights, tallies, total }: Summary): BarsFigure {
  const { title, description, axis, exact, partly, none } = words.answers.figure;
  const unmatched = weightedSum(size, weights, (unit) => Number(!tallies.tokenF1[unit]));
  const counts = [total("exact"), Math.max(0, total("segments") - total("exact") - unmatched), unmatched];
  return {
    kind: "bars",
    id: "answers",
    title,
    description,
    axis: { ...SHARE, title: axis },
    categories: [exact, partly, none],
    series: [{ name: axis, bars: counts.map((count) => shareBar(count, total("segments"))) }],
  };
}

export function spreadFigure({ units, size, weights }: Summary): HistogramFigure {
  const { name, values, isError } = segmentScores(units);
  const bins = values.map((value) => Math.min(BINS - 1, Math.floor(value * BINS + 1e-9)));
  const perfect = weightedSum(size, weights, (unit) => Number(values[unit] === (isError ? 0 : 1)));
  const heights = [...weightByGroup(bins, BINS, weights)];
  const { title, ofScores, ofErrors, axis } = words.spread;
  return {
    kind: "histogram",
    id: "spread",
    title: title({ name }),
    description: (isError ? ofErrors : ofScores)({ share: perfect / sum(heights) }),
    x: { ...SHARE, title: name },
    y: { title: axis, format: "count" },
    edges: Array.from({ length: BINS + 1 }, (_, edge) => edge / BINS),
    series: [{ name: axis, heights }],
  };
}

/** The primary metric on short and on long references. Nothing where all are about as long. */
export function lengthFigure({ units, weights, tallies }: Summary): BarsFigure[] {
  const { level, primary } = units.scoring;
  const metric = MEASURES.metrics.find(({ id }) => id === primary) as Metric;
  const bands = Uint32Array.from(tallies[`${level}s`], (length) => LENGTH_ENDS.findIndex((end) => length <= end));
  const groups = new Groups(bands, LENGTH_ENDS.length);
  const rows = LENGTH_ENDS.flatMap((to, band) => {
    const members = groups.of(band);
    if (!members.length) return [];
    const part = summarise(selectSegments(units, members), weights && gather(weights, members));
    const range = { from: (LENGTH_ENDS[band - 1] ?? 0) + 1, to, count: members.length };
    const label = Number.isFinite(to) ? words.byLength.band(range) : words.byLength.lastBand(range);
    return [{ label, value: new Scope(MEASURES, part).measure(metric).value }];
  });
  if (rows.length < 2) return [];
  return [
    {
      kind: "bars",
      id: "by-length",
      title: words.byLength.title({ name: metric.name }),
      description: words.byLength[level],
      axis: { title: metric.name, format: "percent" },
      categories: rows.map(({ label }) => label),
      series: [{ name: metric.name, bars: rows.map(({ value }) => ({ value })) }],
    },
  ];
}
