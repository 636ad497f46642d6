import type { Locale } from "../../locales/locale.ts";
import { termWith } from "../../results/working.ts";
import { parseNumber } from "../../table/values/numbers.ts";
import { type Finding, paragraph, type Sections, type Working } from "../kit.ts";
import { byChance, Disagreement, onScale } from "./disagreement.ts";
import { type Context, shownPairs } from "./figures.ts";
import { FEWEST_ITEMS, oddRaterOf, ratersOf } from "./raters.ts";

/** Krippendorff's bounds for relying on ratings, and for drawing tentative conclusions from them. */
const RELIABLE = 0.8;
const TENTATIVE = 0.667;
/** A gain in alpha that is worth asking about the scale for. */
const NOTABLE_GAIN = 0.05;

export function sectionsIn({ sections: say }: Locale["agreement"]): Sections<Context> {
  return {
    alpha: ({ summary }) => ({
      place: "main",
      title: say.alpha.title,
      text: [say.alpha.text, say.alpha[summary.units.scale]],
      metrics: ["observed_disagreement", "expected_disagreement", "krippendorff_alpha"],
      figures: ["disagreements"],
    }),
    raters({ summary }) {
      const [furthest, ...others] = ratersOf(summary);
      if (others.length < 2) return undefined;
      return {
        place: "failures",
        title: say.raters.title,
        text: paragraph(
          say.raters.text({ rater: furthest.name }),
          oddRaterOf(summary) ? say.raters.significant : say.raters.withinChance,
          others.length + 1 < summary.units.raters.length && say.raters.tooFew({ fewest: FEWEST_ITEMS }),
        ),
        workings: againstTheRest,
        figures: ["raters"],
      };
    },
    pairs: ({ run }) =>
      shownPairs(run).length
        ? {
            title: say.pairs.title,
            text: say.pairs.text,
            metrics: run.metrics.cohen_kappa ? ["cohen_kappa"] : [],
            workings: run.metrics.cohen_kappa ? [] : lowestKappa,
            figures: ["pairs"],
          }
        : undefined,
    "exact-agreement": {
      ...say.exact,
      metrics: ["percent_agreement", "fleiss_kappa"],
      figures: ["categories"],
    },
  };
}

function againstTheRest({ summary, locale }: Context): Working[] {
  const { workings: say, metrics } = locale.agreement;
  const [{ name, distance }] = ratersOf(summary);
  return [
    {
      id: "rater",
      name: say.rater({ rater: name }),
      meaning: say.raterMeaning,
      symbol: "\\alpha_r",
      formula: "1 - distance / chance",
      format: "decimal",
      terms: {
        distance: termWith("D_r", say.distance, distance),
        chance: termWith("D_e", locale.grammar.inSentence(metrics.expected.name), byChance(onScale(summary))),
      },
    },
  ];
}

function lowestKappa({ run, locale }: Context): Working[] {
  const { workings: say, terms, metrics: words } = locale.agreement;
  const [{ label, metrics, terms: own }] = shownPairs(run);
  return [
    {
      id: "pair",
      name: say.pair({ pair: label }),
      meaning: words.cohen.meaning,
      symbol: "\\kappa",
      formula: "(agreeing - chance) / (1 - chance)",
      format: "decimal",
      terms: {
        agreeing: termWith("P_o", say.agreeing, metrics.percent_agreement.value, "decimal"),
        chance: termWith("\\sum_c p_c\\,q_c", terms.ownChance, own.own_chance, "decimal"),
      },
    },
  ];
}

export function lowAgreement({ run, locale }: Context): Finding[] {
  const say = locale.agreement.findings;
  const { value: alpha, interval } = run.metrics.krippendorff_alpha;
  if (alpha === null || alpha >= RELIABLE) return [];
  const isLow = alpha < TENTATIVE;
  const text = paragraph(
    (isLow ? say.unreliable : say.tentative)({ alpha }),
    interval && interval[1] >= (isLow ? TENTATIVE : RELIABLE) && say.couldBeHigher,
  );
  return [{ code: "low-agreement", text, severity: isLow ? 0.8 : 0.4, section: "alpha" }];
}

export function oddRater({ run, summary, locale }: Context): Finding[] {
  const rater = oddRaterOf(summary);
  if (!rater) return [];
  const overall = run.metrics.krippendorff_alpha.value as number;
  const text = locale.agreement.findings.oddRater({ rater: rater.name, alpha: rater.alpha, overall });
  return [{ code: "odd-rater", text, severity: 0.6, section: "raters" }];
}

/** Numbers may be mere codes, so the default stands. But where the misses are mostly near ones, they probably are not. */
export function unstatedOrder({ run, summary: { units, weights }, settings, locale }: Context): Finding[] {
  const nominal = run.metrics.krippendorff_alpha.value;
  if ("scale" in settings && settings.scale) return [];
  if (nominal === null || units.categories.some((name) => parseNumber(name) === undefined)) return [];
  const ranked = new Disagreement(units, weights, "ordinal");
  const ordinal = 1 - ranked.withinItems / ranked.ratings / byChance(ranked);
  const text = locale.agreement.findings.unstatedOrder({ nominal, ordinal });
  return ordinal - nominal > NOTABLE_GAIN ? [{ code: "ordered-ratings", text, severity: 0.85, section: "alpha" }] : [];
}
