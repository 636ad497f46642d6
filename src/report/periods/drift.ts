// Drift in words: a section for the model's output and for each column, with PSI worked out for the period that moved most.
import { paragraph } from "../../core/messages.ts";
import { type Drift, LARGE_SHIFT, psiIn } from "../../evaluate/periods/drift.ts";
import { texText } from "../../formula/tex-text.ts";
import type { BarsFigure } from "../../results/figure.ts";
import type { Finding, Section, Working } from "../../results/report.ts";
import { sharesOf } from "../../stats/stability.ts";
import { indexOfLargest, sum } from "../../stats/sums.ts";
import { labelsWhere, psiChart, type Timed } from "./charts.ts";
import { named } from "./words.ts";

const MOST_BARS = 12;

/** A drift in its worst period. */
interface Shift {
  id: string;
  drift: Drift;
  place: number;
  hasDrifted: boolean;
  /** The parameters of its messages. */
  values: { period: string; reference: string; value: number; noise: number };
}

/** Nothing, for a drift with no second period to set against the reference. */
export function shiftsOf({ drifts, periods, reference }: Timed): Shift[] {
  let columns = 0;
  return drifts.flatMap((drift) => {
    const { subject, stability } = drift;
    const id = subject.kind === "column" ? `drift-${++columns}` : "drift";
    const hasDrifted = stability.some(({ drifted }) => drifted);
    // A tiny period has a large PSI by noise, so it is what exceeds the noise that counts.
    const place = indexOfLargest(
      stability.map(({ value, noiseLimit, drifted }) =>
        noiseLimit === undefined || (hasDrifted && !drifted) ? -Number.MAX_VALUE : (value as number) - noiseLimit,
      ),
    );
    const { value, noise } = stability[place];
    if (value === null || noise === undefined) return [];
    const values = { period: periods[place].label, reference: periods[reference].label, value, noise };
    return { id, drift, place, hasDrifted, values };
  });
}

export function driftSection(timed: Timed, shift: Shift): Section {
  const { id, drift, hasDrifted, values } = shift;
  const { subject, stability, areDeciles } = drift;
  const words = timed.locale.periods.drift;
  const drifted = labelsWhere(timed, (_, place) => stability[place].drifted);
  return {
    id,
    title: subject.kind === "column" ? words.columnTitle(subject) : words.titles[subject.kind],
    place: subject.kind !== "column" || hasDrifted ? "failures" : "details",
    text: [
      hasDrifted ? paragraph(shiftText(timed, shift), words.periods(named(drifted, timed.locale))) : words.none(values),
      areDeciles ? words.deciles(values) : words.values,
    ],
    formulas: [],
    workings: workingsOf(timed, shift),
    figures: [psiChart(timed, drift, `${id}-psi`), distributions(timed, shift)],
  };
}

function shiftText({ locale }: Timed, { drift: { subject }, values }: Shift): string {
  const words = locale.periods.findings;
  return subject.kind === "column"
    ? words.columnDrift({ ...values, column: subject.column })
    : words.drift[subject.kind](values);
}

/** The output's drift, and that of the column that moved most. One that goes on where there is no truth yet is the most urgent. */
export function driftFindings(timed: Timed, shifts: Shift[]): Finding[] {
  const { periods, locale } = timed;
  const words = locale.periods.findings;
  const drifted = shifts.filter(({ hasDrifted }) => hasDrifted);
  const isOfColumn = ({ drift }: Shift): boolean => drift.subject.kind === "column";
  const ofColumns = drifted.filter(isOfColumn).sort((first, second) => second.values.value - first.values.value);
  return [...drifted.filter((own) => !isOfColumn(own)), ...ofColumns.slice(0, 1)].map((shift) => {
    const { stability } = shift.drift;
    const latest = stability.findLastIndex(({ value }) => value !== null);
    const goesOn = stability[latest].drifted;
    const unseen = isOfColumn(shift)
      ? []
      : labelsWhere(timed, (own, at) => own.labelled === 0 && stability[at].drifted);
    return {
      code: isOfColumn(shift) ? "column-drift" : "drift",
      text: paragraph(
        shiftText(timed, shift),
        words.noise(shift.values),
        goesOn
          ? unseen.length && words.noTruthYet(named(unseen, locale))
          : words.isOver({ period: periods[latest].label }),
      ),
      severity: (isOfColumn(shift) ? 0.3 : 0.45) + (goesOn ? 0.15 : 0) + (shift.values.value >= LARGE_SHIFT ? 0.1 : 0),
      section: shift.id,
    };
  });
}

function workingsOf({ reference, locale }: Timed, { id, drift, place, values }: Shift): Working[] {
  const words = locale.periods.drift;
  const sides = [drift.histograms[place], drift.histograms[reference]] as const;
  const labels = [values.period, values.reference];
  const { bins, shares } = sharesOf(...sides);
  const { symbol, formula, meaning, format } = psiIn(locale);
  const [p, q] = ["p_b", "q_b"].map((own, side) => ({
    symbol: own,
    meaning: words.share({ period: labels[side] }),
    format: "percent" as const,
    value: shares[side],
  }));
  const [n, m] = ["n", "m"].map((own, side) => ({
    symbol: own,
    meaning: words[sides[side].effectiveCount === sides[side].count ? "size" : "effectiveSize"]({
      period: labels[side],
    }),
    format: "count" as const,
    value: sides[side].effectiveCount,
  }));
  const suffix = id.slice("drift".length);
  return [
    { id: `psi${suffix}`, name: words.working(values), symbol, formula, meaning, format, terms: { p, q } },
    {
      id: `psi-noise${suffix}`,
      name: words.noise,
      symbol: `${symbol}_${texText(words.noiseSymbol)}`,
      formula: "(bins - 1) * (1 / n + 1 / m)",
      meaning: words.noiseMeaning({ limit: drift.stability[place].noiseLimit as number }),
      format,
      terms: { bins: { symbol: "B", meaning: words.bins, format: "count", value: bins.length }, n, m },
    },
  ];
}

function distributions({ reference, locale }: Timed, { id, drift, place, values }: Shift): BarsFigure {
  const words = locale.periods.drift;
  const sides = [drift.histograms[reference], drift.histograms[place]] as const;
  const { bins, shares } = sharesOf(...sides);
  const added = bins.map((_, at) => (shares[1][at] - shares[0][at]) * Math.log(shares[1][at] / shares[0][at]));
  const shown = [...bins.keys()]
    .sort((first, second) => added[second] - added[first])
    .slice(0, MOST_BARS)
    .sort((first, second) => first - second)
    .map((at) => bins[at]);
  const cut = shown.length < bins.length && words.someBins({ shown: shown.length, total: bins.length });
  return {
    kind: "bars",
    id: `${id}-bins`,
    title: words.bars(values),
    description: paragraph(words.barsDescription, cut),
    axis: { title: words.axis, format: "percent" },
    categories: shown.map((bin) => drift.names[bin]),
    series: sides.map(({ weights }, side) => ({
      name: side ? values.period : values.reference,
      bars: shown.map((bin) => ({ value: weights[bin] / sum(weights) })),
    })),
  };
}
