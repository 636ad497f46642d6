import type { MetricDeclaration, MetricFamily, TermDeclaration } from "../../../engine/families.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { texText } from "../../../formula/tex-text.ts";
import type { Locale } from "../../../locales/locale.ts";
import { sum } from "../../../stats/sums.ts";
import { ANY_SIZE, AT_50, AT_75, IOU_THRESHOLDS, MOST_DETECTIONS } from "../conventions.ts";
import type { Overlap } from "../scene.ts";
import { averagePrecision, type ClassSummary, type CocoScores } from "../summary.ts";

type Words = Locale["detection"];
type Family = MetricFamily<never, ClassSummary>;
type Term = TermDeclaration<ClassSummary>;

/** Keypoints have none of VOC's metrics. */
export function classFamilies(words: Words, overlap: Overlap): (Family | false)[] {
  return [cocoScores(words, overlap), overlap !== "keypoints" && vocScores(words)];
}

function cocoScores({ classTerms, classMetrics: say, measures, nameFor }: Words, overlap: Overlap): Family {
  const [measure, most] = [measures[overlap], MOST_DETECTIONS[overlap]];
  const ofClass = { ...FRACTION, page: "ap", undefinedWhen: say.noObjects };
  const fromCoco =
    (read: (scores: CocoScores) => number | number[]): Term["value"] =>
    (own) =>
      own.support ? read(own.coco[ANY_SIZE]()) : { reason: say.noObjects };
  const envelopeAt = (step: number): Term => ({
    symbol: `\\sum_r \\hat P_{${IOU_THRESHOLDS[step] * 100}}(r)`,
    meaning: classTerms.envelope({ measure, threshold: IOU_THRESHOLDS[step] }),
    value: fromCoco(({ precisionSums }) => precisionSums[step]),
  });
  const apAt = (percent: number): MetricDeclaration => ({
    ...ofClass,
    name: nameFor[overlap]({ name: say.apAt.name({ measure, threshold: percent / 100 }) }),
    symbol: `\\mathrm{AP}_{${percent}}`,
    formula: `envelope_${percent} / 101`,
    meaning: say.apAt.meaning({ measure, threshold: percent / 100 }),
  });
  return {
    terms: {
      objects: { symbol: "G", meaning: classTerms.objects, format: "count", value: (own) => own.support },
      ap_t: {
        symbol: "\\mathrm{AP}_t",
        meaning: classTerms.apAtEachThreshold({ measure }),
        format: "decimal",
        value: fromCoco((scores) => IOU_THRESHOLDS.map((_, step) => averagePrecision(scores, step))),
      },
      envelope_50: envelopeAt(AT_50),
      envelope_75: envelopeAt(AT_75),
      found_t: {
        symbol: "\\mathrm{TP}_t",
        meaning: classTerms.found({ measure }),
        format: "count",
        value: fromCoco(({ found }) => found),
      },
    },
    metrics: {
      ap: {
        ...ofClass,
        name: nameFor[overlap](say.ap),
        symbol: "\\mathrm{AP}",
        formula: "sum(ap_t) / 10",
        meaning: say.ap.meaning({ measure }),
      },
      ap_50: apAt(50),
      ap_75: apAt(75),
      [`ar_${most}`]: {
        ...ofClass,
        name: nameFor[overlap](say.recall),
        symbol: `\\mathrm{AR}_{${most}}`,
        formula: "sum(found_t) / (10 * objects)",
        meaning: say.recall.meaning({ measure }),
        page: "average_recall",
      },
    },
  };
}

function vocScores({ classTerms, classMetrics: say, symbols }: Words): Family {
  const forVoc = { ...FRACTION, page: "voc", undefinedWhen: say.noVocObjects };
  return {
    terms: {
      voc_objects: {
        symbol: "G_{\\text{VOC}}",
        meaning: classTerms.vocObjects,
        format: "count",
        value: (own) => own.voc().objects,
      },
      voc_envelope: {
        symbol: `\\sum_{${texText(symbols.hits)}} \\hat P`,
        meaning: classTerms.vocEnvelope,
        value: (own) => own.voc().precisionSum,
      },
      voc07_envelope: {
        symbol: "\\sum_r \\hat P_{\\text{VOC}}(r)",
        meaning: classTerms.voc07Envelope,
        value: (own) => (own.voc().objects ? sum(own.voc().elevenPoints) : { reason: say.noVocObjects }),
      },
    },
    metrics: {
      voc_ap: { ...forVoc, ...say.voc, symbol: "\\mathrm{AP}_{\\text{VOC}}", formula: "voc_envelope / voc_objects" },
      voc07_ap: { ...forVoc, ...say.voc07, symbol: "\\mathrm{AP}_{\\text{VOC07}}", formula: "voc07_envelope / 11" },
    },
  };
}
