// Mask AP and keypoint AP have the ids and formulas of box AP. Only their words tell them apart.
import { texText } from "../../../formula/tex-text.ts";
import type { Locale } from "../../../locales/locale.ts";
import {
  ANY_SIZE,
  AREA_RANGES,
  AT_50,
  AT_75,
  IOU_THRESHOLDS,
  MOST_DETECTIONS,
  SIZES,
  type SizeRange,
} from "../conventions.ts";
import { weightOf } from "../curve.ts";
import type { Overlap } from "../scene.ts";
import {
  averagePrecision,
  type ClassSummary,
  type CocoScores,
  mapByThreshold,
  mean,
  type Summary,
} from "../summary.ts";
import type { Units } from "../units.ts";
import { allClasses, classesOfSize, classesWithShapes, classMean, type Family, vocClasses } from "./class-mean.ts";

type Words = Locale["detection"];
/** A metric's messages, some of which have parameters. */
type Texts<Values> = Record<"name" | "meaning" | "each", string | ((values: Values & { measure: string }) => string)>;

const MAP_PAGES: Record<Overlap, string> = { box: "map", mask: "mask_ap", keypoints: "keypoint_ap" };

export function runFamilies(words: Words, { scene: { inPixels, overlap }, shapes }: Units): Family[] {
  const sizes = inPixels ? SIZES[overlap] : [];
  const isPose = overlap === "keypoints";
  return [
    { terms: { n: { value: "sum(1)", symbol: "n", meaning: words.images.many, format: "count" } } },
    ...meanAveragePrecision(words, overlap),
    mapAt(words, overlap, AT_50),
    mapAt(words, overlap, AT_75),
    ...shapes.map((own, place) => mapOfShapes(words, own, place)),
    ...sizes.map((range) => mapOfSize(words, overlap, range)),
    ...(isPose
      ? []
      : [
          recallWithin(words, overlap, 1, shareFound("foundByFirst")),
          recallWithin(words, overlap, 10, shareFound("foundByTen")),
        ]),
    recallWithin(words, overlap, MOST_DETECTIONS[overlap], (own) => recallOf(own.coco[ANY_SIZE]())),
    ...(isPose ? [poseRecallAt(words, AT_50), poseRecallAt(words, AT_75)] : []),
    ...sizes.map((range) => recallOfSize(words, overlap, range)),
    ...(isPose ? [] : vocMeans(words)),
  ];
}

/** The words of one of COCO's metrics, for what the run is matched by. */
function worded<Values>(
  words: Words,
  overlap: Overlap,
  texts: Texts<NoInfer<Values>>,
  values: Values,
): Record<keyof Texts<Values>, string> {
  const [name, meaning, each] = [texts.name, texts.meaning, texts.each].map((text) =>
    typeof text === "string" ? text : text({ ...values, measure: words.measures[overlap] }),
  );
  return { name: words.nameFor[overlap]({ name }), meaning, each };
}

function meanAveragePrecision(words: Words, overlap: Overlap): Family[] {
  const over = allClasses(words);
  const map = classMean({
    id: "map",
    ...worded(words, overlap, words.metrics.map, {}),
    symbol: "\\mathrm{mAP}",
    otherForms: ["sum(map_t) / 10"],
    page: MAP_PAGES[overlap],
    over,
    list: "ap_c",
    itemSymbol: "\\mathrm{AP}_c",
    value: (own) => averagePrecision(own.coco[ANY_SIZE]()),
  });
  const byThreshold: Family = {
    terms: {
      map_t: {
        symbol: "\\mathrm{mAP}_t",
        meaning: words.metrics.map.atEachThreshold({ measure: words.measures[overlap] }),
        format: "decimal",
        value: (summary) => (over.of(summary).length ? mapByThreshold(summary) : { reason: over.whenEmpty }),
      },
    },
  };
  return [map, byThreshold];
}

function mapAt(words: Words, overlap: Overlap, step: number): Family {
  const { name, loose, strict, each } = words.metrics.mapAt;
  const threshold = IOU_THRESHOLDS[step];
  const percent = threshold * 100;
  return classMean({
    id: `map_${percent}`,
    ...worded(words, overlap, { name, meaning: step === AT_50 ? loose : strict, each }, { threshold }),
    symbol: `\\mathrm{mAP}_{${percent}}`,
    page: "map",
    over: allClasses(words),
    list: `ap_${percent}_c`,
    itemSymbol: `\\mathrm{AP}_{${percent},c}`,
    value: (own) => averagePrecision(own.coco[ANY_SIZE](), step),
  });
}

/** Of the masks or keypoints that a run has beside its boxes. */
function mapOfShapes(words: Words, beside: Units["shapes"][number], place: number): Family {
  const { shape } = beside;
  return classMean({
    id: `map_${shape}`,
    ...words.metrics.mapOfShapes[shape],
    symbol: `\\mathrm{mAP}_{${texText(words.symbols[shape])}}`,
    page: MAP_PAGES[shape],
    over: classesWithShapes(words, beside, place),
    list: `ap_${shape}_c`,
    itemSymbol: `\\mathrm{AP}_{${texText(words.symbols[shape])},c}`,
    value: (own) => averagePrecision(own.coco[ANY_SIZE]()),
  });
}

function mapOfSize(words: Words, overlap: Overlap, range: SizeRange): Family {
  const { id } = AREA_RANGES[range];
  return classMean({
    id: `map_${id}`,
    ...worded(words, overlap, words.metrics.mapOfSize, words.sizes[id]),
    symbol: `\\mathrm{mAP}_{${texText(words.symbols[id])}}`,
    page: "object_size",
    over: classesOfSize(words, range),
    list: `ap_${id}_c`,
    itemSymbol: `\\mathrm{AP}_{${texText(words.symbols[id])},c}`,
    value: (own) => averagePrecision(own.coco[range]()),
  });
}

type ClassValue = (own: ClassSummary, summary: Summary) => number;

function recallOf({ found, objects }: CocoScores): number {
  return mean(found) / objects;
}

function shareFound(finds: "foundByFirst" | "foundByTen"): ClassValue {
  return ({ units, support }, { weights }) => weightOf(units[finds], weights) / (IOU_THRESHOLDS.length * support);
}

function recallWithin(words: Words, overlap: Overlap, most: number, value: ClassValue): Family {
  return classMean({
    id: `mar_${most}`,
    ...worded(words, overlap, words.metrics[most === 1 ? "recallOfBest" : "recallWithin"], { most }),
    symbol: `\\mathrm{mAR}_{${most}}`,
    page: "average_recall",
    over: allClasses(words),
    list: `ar_${most}_c`,
    itemSymbol: `\\mathrm{AR}_{${most},c}`,
    value,
  });
}

function poseRecallAt(words: Words, step: number): Family {
  const [most, threshold] = [MOST_DETECTIONS.keypoints, IOU_THRESHOLDS[step]];
  const percent = threshold * 100;
  return classMean({
    id: `mar_${most}_${percent}`,
    ...worded(words, "keypoints", words.metrics.poseRecallAt, { threshold }),
    symbol: `\\mathrm{mAR}_{${most}}^{${percent}}`,
    page: "keypoint_ap",
    over: allClasses(words),
    list: `ar_${most}_${percent}_c`,
    itemSymbol: `R_{${percent},c}`,
    value: (own) => own.coco[ANY_SIZE]().found[step] / own.support,
  });
}

function recallOfSize(words: Words, overlap: Overlap, range: SizeRange): Family {
  const { id } = AREA_RANGES[range];
  return classMean({
    id: `mar_${id}`,
    ...worded(words, overlap, words.metrics.recallOfSize, words.sizes[id]),
    symbol: `\\mathrm{mAR}_{${texText(words.symbols[id])}}`,
    page: "object_size",
    over: classesOfSize(words, range),
    list: `ar_${id}_c`,
    itemSymbol: `\\mathrm{AR}_{${texText(words.symbols[id])},c}`,
    value: (own) => recallOf(own.coco[range]()),
  });
}

function vocMeans(words: Words): Family[] {
  const by = (rules: "voc" | "voc07", value: ClassValue): Family =>
    classMean({
      id: `${rules}_map`,
      ...words.metrics[rules],
      symbol: `\\mathrm{mAP}_{\\text{${rules.toUpperCase()}}}`,
      page: "voc",
      over: vocClasses(words),
      list: `${rules}_ap_c`,
      itemSymbol: `\\mathrm{AP}_{\\text{${rules.toUpperCase()}},c}`,
      value,
    });
  return [
    by("voc", (own) => own.voc().precisionSum / own.voc().objects),
    by("voc07", (own) => mean(own.voc().elevenPoints)),
  ];
}
