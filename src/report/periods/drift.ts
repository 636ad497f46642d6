// Drift in words: a section for the model's output and for each column, with PSI worked out for the period that moved most.

import { paragraph } from "../../core/messages.ts";
import { type Drift, LARGE_SHIFT, MODERATE_SHIFT, OF_BIN, psiIn } from "../../evaluate/periods/drift.ts";
import { compute } from "../../formula/expression.ts";
import { parseFormula } from "../../formula/parse.ts";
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
  const noise = timed.locale.periods.findings.noise(values);
  const drifted = labelsWhere(timed, (_, place) => stability[place].drifted);
  return {
    id,
    title: subject.kind === "column" ? words.columnTitle(subject) : words.titles[subject.kind],
    place: subject.kind !== "column" || hasDrifted ? "failures" : "details",
    text: [
      hasDrifted
        ? paragraph(shiftText(timed, shift), noise, drifted.length > 1 && words.periods(named(drifted, timed.locale)))
        : paragraph(words.none(values), noise),
      areDeciles ? paragraph(words.deciles(values), drift.hasTies && words.ties) : words.values,
    ],
    formulas: [],
    workings: [...psiWorkings(timed, shift), ...(subject.kind === "column" ? [] : [noiseWorking(timed, shift)])],
    figures: [psiChart(timed, drift, `${id}-by-period`), distributions(timed, shift)],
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
    // A period that has only begun may be too small to show that it goes on.
    const goesOn = (stability[latest].value as number) >= MODERATE_SHIFT;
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

/** The worst period and the reference, bin by bin, with what each bin adds to PSI. */
function sidesOf({ reference }: Timed, { drift, place }: Shift) {
  const sides = [drift.histograms[place], drift.histograms[reference]] as const;
  const { bins, shares } = sharesOf(...sides);
  const added = bins.map((_, at) => compute(parseFormula(OF_BIN), (id) => shares[id === "p" ? 0 : 1][at]));
  return { sides, bins, shares, added };
}

/** One bin's part, then the sum of all. Filled in at once, the formula would be too wide to read. */
function psiWorkings(timed: Timed, shift: Shift): Working[] {
  const { id, drift, values } = shift;
  const words = timed.locale.periods.drift;
  const { bins, shares, added } = sidesOf(timed, shift);
  const largest = indexOfLargest(added);
  const { symbol, meaning, format } = psiIn(timed.locale);
  const [p, q] = [values.period, values.reference].map((period, side) => ({
    symbol: side ? "q_b" : "p_b",
    meaning: words.share({ period }),
    format: "percent" as const,
    value: shares[side][largest],
  }));
  const part = { symbol: "c_b", meaning: words.added, format, value: added };
  const name = words.ofBin({ bin: drift.names[bins[largest]] });
  return [
    {
      id: `${id}-bin`,
      name,
      symbol: part.symbol,
      formula: OF_BIN,
      meaning: words.ofBinMeaning,
      format,
      terms: { p, q },
    },
    { id: `${id}-psi`, name: words.working(values), symbol, formula: "sum(part)", meaning, format, terms: { part } },
  ];
}

function noiseWorking(timed: Timed, shift: Shift): Working {
  const { id, drift, place, values } = shift;
  const words = timed.locale.periods.drift;
  const { sides, bins } = sidesOf(timed, shift);
  const { symbol, format } = psiIn(timed.locale);
  const [n, m] = [values.period, values.reference].map((period, side) => ({
    symbol: side ? "m" : "n",
    meaning: words[sides[side].effectiveCount === sides[side].count ? "size" : "effectiveSize"]({ period }),
    format: "count" as const,
    value: sides[side].effectiveCount,
  }));
  return {
    id: `${id}-noise`,
    name: words.noise,
    symbol: `${symbol}_${texText(words.noiseSymbol)}`,
    formula: "(bins - 1) * (1 / n + 1 / m)",
    meaning: words.noiseMeaning({ limit: drift.stability[place].noiseLimit as number }),
    format,
    terms: { bins: { symbol: "B", meaning: words.bins, format: "count", value: bins.length }, n, m },
  };
}

function distributions(timed: Timed, shift: Shift): BarsFigure {
  const { id, drift, values } = shift;
  const words = timed.locale.periods.drift;
  const { sides, bins, added } = sidesOf(timed, shift);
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
    series: sides.toReversed().map(({ weights }, side) => ({
      name: side ? values.period : values.reference,
      bars: shown.map((bin) => ({ value: weights[bin] / sum(weights) })),
    })),
  };
}
