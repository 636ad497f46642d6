import { defineTask } from "../../engine/declaration.ts";
import { TOKENIZER_NAMES } from "../shared/overlap/tokenizers.ts";
import { familiesIn, headlineOf, segmentScores } from "./metrics.ts";
import { readTextFiles } from "./read/line-files.ts";
import { likelyTexts, whyTextFiles, whyTextTables } from "./read/recognise.ts";
import { textStudy } from "./read/study.ts";
import { FIGURES } from "./report/figures.ts";
import { caseAndPunctuation, emptyOutputs, exampleOf, longOutputs, SECTIONS, shortOutputs } from "./report/sections.ts";
import type { Summary, TextSettings, Units } from "./units.ts";

export const text = defineTask<"text", Units, Summary, TextSettings>((locale) => ({
  id: "text",
  title: locale.text.title,
  roles: ["truth", "prediction", "id", "count", "weight"],
  uses: ["missing"],
  settings: {
    tokenize: ({ z }) =>
      z
        .enum(TOKENIZER_NAMES)
        .describe(
          "Text: how BLEU splits words. The default is 13a, zh for Chinese, and char for other scripts without spaces.",
        ),
  },
  recogniseFiles: whyTextFiles,
  recogniseTables: whyTextTables,
  likelyColumns: likelyTexts,
  readFiles: readTextFiles,
  readTables: textStudy,

  unit: locale.text.segments,
  families: () => familiesIn(locale),
  headline: ({ scoring }) => headlineOf(scoring),
  primary: ({ scoring }) => [scoring.primary],
  loss(units) {
    const { metric, name, values, isError } = segmentScores(units, locale.text);
    return isError
      ? { name, values, format: "percent" }
      : {
          name: `1 − ${name}`,
          score: name,
          metrics: metric === "chrf" ? [metric] : undefined,
          values: values.map((score) => 1 - score),
          format: "percent",
        };
  },

  figures: FIGURES,
  sections: SECTIONS,
  findings: [emptyOutputs, longOutputs, shortOutputs, caseAndPunctuation],
  example: ({ units }, segment) => exampleOf(units, segment, locale.text),
}));
