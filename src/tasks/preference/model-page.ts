// One model's rating and win rate, each beside its chart.
import type { Locale } from "../../locales/locale.ts";
import { type BarsFigure, plotPoint } from "../../results/figure.ts";
import type { Run, Slice } from "../../results/report.ts";
import { sliceName } from "../../results/slices.ts";
import { termWith } from "../../results/working.ts";
import { extent } from "../../stats/sums.ts";
import {
  type FigureDeclaration,
  paragraph,
  type RunContext,
  type Sections,
  type Weighed,
  type Working,
} from "../kit.ts";
import { chanceToWin, MEAN_RATING, TENFOLD } from "./bradley-terry.ts";
import { type Outcomes, standingsOf, votesIn, winRateOf } from "./standings.ts";
import type { Units } from "./votes.ts";

type Context = RunContext<Weighed<Units>, Units>;

const MOST_RIVALS = 8;
const MOST_SLICES = 16;
const CURVE_POINTS = 30;

/** The models that it met, the most often met first. */
function rivalsOf({ summary }: Context): (Outcomes & { name: string; strength: number })[] {
  const standings = standingsOf(summary);
  return standings.present
    .map((rival) => ({
      ...standings.between(summary.units.model, rival),
      name: standings.votes.models[rival],
      strength: standings.fit()?.strengths[rival] ?? 0,
    }))
    .filter(votesIn)
    .sort((first, second) => votesIn(second) - votesIn(first));
}

/** For each column: the slices with the most votes, in their own order, and how many there are in all. */
export function largestSlices({ slices }: Run, most: number): { column: string; shown: Slice[]; count: number }[] {
  return [...new Set(slices.map(({ column }) => column))].map((column) => {
    const all = slices.filter((slice) => slice.column === column);
    const largest = all.toSorted((first, second) => second.count - first.count).slice(0, most);
    return { column, shown: all.filter((slice) => largest.includes(slice)), count: all.length };
  });
}

function ratingOf(strength: number): number {
  return MEAN_RATING + (TENFOLD * strength) / Math.LN10;
}

export const modelFigures: Record<string, FigureDeclaration<Context>> = {
  fit(context) {
    const { run, locale } = context;
    const say = locale.preference.fit;
    const strength = run.terms.strength as number | null;
    if (strength === null) return undefined;
    const rivals = rivalsOf(context);
    const [lowest, highest] = extent([strength - 1, strength + 1, ...rivals.map((rival) => rival.strength)]);
    const curve = Array.from({ length: CURVE_POINTS + 1 }, (_, step) => {
      const rival = lowest + ((highest - lowest) * step) / CURVE_POINTS;
      return plotPoint(ratingOf(rival), chanceToWin(strength - rival));
    });
    return {
      kind: "plot",
      title: say.title({ model: run.id }),
      description: say.description,
      x: { title: say.x, format: "quantity" },
      y: { title: say.y, format: "percent", domain: [0, 1] },
      series: [
        { name: say.expected, style: "line", points: curve },
        {
          name: say.actual,
          style: "dots",
          points: rivals.map((own) => plotPoint(ratingOf(own.strength), winRateOf(own))),
        },
      ],
    };
  },
  slices({ run, locale }) {
    const say = locale.preference.bySlice;
    const [id, format] =
      run.metrics.rating.value === null ? (["win_rate", "percent"] as const) : (["rating", "quantity"] as const);
    const metric = locale.preference.metrics[id === "rating" ? id : "winRate"].name;
    return largestSlices(run, MOST_SLICES).map(({ column, shown, count }) => ({
      kind: "intervals",
      id: `slices-${column}`,
      title: say.table({ metric, column }),
      description: paragraph(say.intervals, shown.length < count && say.largestOnly({ shown: shown.length, count })),
      axis: { title: metric, format },
      rows: shown.map((slice) => ({
        label: sliceName(slice),
        value: slice.metrics[id].value,
        interval: slice.metrics[id].interval,
      })),
      guide: run.metrics[id].value ?? undefined,
    }));
  },
  rivals(context) {
    const say = context.locale.preference.outcomes;
    const rivals = rivalsOf(context);
    const shown = rivals.slice(0, MOST_RIVALS);
    const barsOf = (outcome: keyof Outcomes): BarsFigure["series"][number] => ({
      name: say[outcome],
      bars: shown.map((own) => ({ value: own[outcome] })),
    });
    return {
      kind: "bars",
      title: say.title({ model: context.run.id }),
      description: paragraph(
        say.description,
        shown.length < rivals.length && say.cut({ shown: shown.length, count: rivals.length }),
      ),
      axis: { title: say.votes, format: "count" },
      categories: shown.map(({ name }) => name),
      series: [barsOf("wins"), barsOf("losses"), barsOf("ties")],
    };
  },
};

export function modelSections({ sections: say }: Locale["preference"]): Sections<Context> {
  return {
    rating: ({ run }) => ({
      title: say.rating.title,
      text: run.terms.strength === null ? [] : say.rating.text,
      metrics: ["rating"],
      workings: ratingWorkings,
      figures: ["fit"],
    }),
    slices: ({ run }) =>
      run.slices.length
        ? { place: "failures", title: say.slices.title({ model: run.id }), text: say.slices.text, figures: ["slices"] }
        : undefined,
    "win-rate": ({ samples }) => ({
      title: say.winRate.title,
      place: samples.length === 2 ? "main" : "metrics",
      text: samples.length === 2 ? say.winRate.ofTwo : say.winRate.ofMany,
      metrics: ["win_rate"],
      figures: ["rivals"],
    }),
  };
}

/** What a rating predicts, and the balance that fixes it. */
function ratingWorkings(context: Context): Working[] {
  const { run, locale } = context;
  const say = locale.preference.workings;
  const { strength, wins, ties } = run.terms as Record<string, number>;
  const rivals = rivalsOf(context);
  if (strength === null || !rivals.length) return [];
  const [rival] = rivals;
  return [
    {
      id: "chance",
      name: say.chance({ rival: rival.name }),
      meaning: say.chanceMeaning({ actual: winRateOf(rival), count: votesIn(rival) }),
      symbol: "p_j",
      formula: `1 / (1 + 10 ^ ((rival - own) / ${TENFOLD}))`,
      format: "percent",
      terms: {
        own: termWith("R", say.own, ratingOf(strength)),
        rival: termWith("R_j", say.rival, ratingOf(rival.strength)),
      },
    },
    {
      id: "expected-points",
      name: say.expected,
      meaning: say.expectedMeaning({ points: wins + ties / 2 }),
      symbol: "E",
      formula: "sum(met * chance)",
      format: "count",
      terms: {
        met: termWith("n_j", say.met, rivals.map(votesIn), "count"),
        chance: termWith(
          "p_j",
          say.chances,
          rivals.map((own) => chanceToWin(strength - own.strength)),
          "decimal",
        ),
      },
    },
  ];
}
