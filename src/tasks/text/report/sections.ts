import type { RunContext } from "../../../engine/declaration.ts";
import { text as words } from "../../../locales/en/text.ts";
import type { FormulaReference, Mistake, Section } from "../../../results/report.ts";
import { workingOf } from "../../shared/metric-working.ts";
import { brevityPenalty } from "../../shared/overlap/bleu.ts";
import type { Family } from "../measures.ts";
import { FAMILIES, familyOf, headlineOf } from "../measures.ts";
import { ROUGE_KINDS } from "../score/segment.ts";
import type { Summary } from "../units.ts";
import { editsAt } from "../units.ts";
import {
  answersFigure,
  characterNgramFigure,
  editsFigure,
  lengthFigure,
  ngramPrecisionFigure,
  rougeFigure,
  spreadFigure,
} from "./figures.ts";
import { signaturesOf } from "./signatures.ts";
import { workedSections } from "./worked-segment.ts";

export function sections({ summary }: RunContext<Summary>): Section[] {
  const { units } = summary;
  const { scoring } = units;
  const own = familySections(summary);
  const [main, ...others] = new Set(headlineOf(scoring).map((id) => familyOf(id) as Family));
  const rest = (Object.keys(FAMILIES) as Family[]).filter((family) => family !== main && !others.includes(family));
  const worked = workedSections(units);
  const placed = (place: Section["place"], ...families: Family[]): Section[] =>
    families.flatMap((family) => {
      const example = { bleu: worked.ngrams, "error-rates": worked.alignment }[family as string];
      const section = { id: family, ...own[family], place };
      return example ? [section, { ...example, place: place === "main" ? "metrics" : place }] : [section];
    });
  const spread: Section = {
    id: "spread",
    place: "failures",
    title: words.spread.section,
    text: [],
    formulas: [],
    figures: [spreadFigure(summary), ...lengthFigure(summary)],
  };
  return [...placed("main", main), spread, ...placed("metrics", ...others), ...placed("details", ...rest)];
}

function familySections(summary: Summary): Record<Family, Omit<Section, "id">> {
  const { scoring } = summary.units;
  const signatures = signaturesOf(scoring);
  const formulas = (...ids: string[]): FormulaReference[] => ids.map((metric) => ({ metric }));
  const isUnspaced = scoring.level === "char";
  const penalty = { id: "brevity-penalty", ...words.bleu.penalty };
  return {
    chrf: {
      title: "chrF",
      text: [words.chrf.text({ signature: signatures.chrF })],
      formulas: formulas("chrf"),
      figures: [characterNgramFigure(summary)],
    },
    bleu: {
      title: "BLEU",
      text: [
        words.bleu.text({ signature: signatures.BLEU }),
        ...(summary.total("ngrams4") ? [] : [words.bleu.tooShort]),
      ],
      formulas: formulas("bleu"),
      workings: summary.total("ngrams1") ? [workingOf(brevityPenalty(summary), "bp", penalty)] : [],
      figures: [ngramPrecisionFigure(summary)],
    },
    rouge: {
      title: "ROUGE",
      text: [words.rouge.text],
      formulas: formulas(...ROUGE_KINDS),
      figures: [rougeFigure(summary)],
    },
    "error-rates": {
      title: words.errorRates.title,
      text: [
        isUnspaced ? words.errorRates.unspaced : words.errorRates.text,
        ...(scoring.referenceCount === 1 ? [] : [words.errorRates.severalReferences]),
      ],
      formulas: isUnspaced ? formulas("cer", "cer_normalized") : formulas("wer", "wer_normalized", "cer"),
      figures: [...(isUnspaced ? [] : [editsFigure(summary, "word")]), editsFigure(summary, "char")],
    },
    answers: {
      title: words.answers.title,
      text: [words.answers.text],
      formulas: formulas(...FAMILIES.answers),
      figures: [answersFigure(summary)],
    },
  };
}

export function example({ tallies, units }: Summary, unit: number): Pick<Mistake, "truth" | "prediction"> {
  const { level } = units.scoring;
  const length = tallies[`${level}s`][unit];
  const change = tallies[`${level}_insertion`][unit] - tallies[`${level}_deletion`][unit];
  return {
    truth: words.length[level]({ count: length }),
    prediction: words.lengthAndEdits[level]({ count: length + change, edits: editsAt(tallies, level, unit) }),
  };
}
