// Every metric of a run is the mean, over some set of classes, of one value for each.

import { oncePer } from "../../../core/lazy.ts";
import type { MetricDeclaration, MetricFamily } from "../../../engine/families.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { texText } from "../../../formula/tex-text.ts";
import type { Locale } from "../../../locales/locale.ts";
import { ANY_SIZE, AREA_RANGES, type SizeRange } from "../conventions.ts";
import { weightOf } from "../curve.ts";
import { type ClassSummary, classesIn, type Summary } from "../summary.ts";
import type { Units } from "../units.ts";

type Words = Locale["detection"];
export type Family = MetricFamily<Units, Summary>;

/** The classes that a mean runs over, and the term that counts them. */
export interface ClassSet {
  id: string;
  symbol: string;
  meaning: string;
  whenEmpty: string;
  of(summary: Summary): ClassSummary[];
  /** The image of each of a class's objects. */
  objectsOf(own: ClassSummary): Uint32Array;
}

interface ClassMean extends Pick<MetricDeclaration, "name" | "symbol" | "meaning" | "page" | "otherForms"> {
  id: string;
  over: ClassSet;
  /** The term that lists the classes' values, how one of them is written, and what it is. */
  list: string;
  itemSymbol: string;
  each: string;
  value(own: ClassSummary, summary: Summary): number;
}

export function classMean({ id, over, list, itemSymbol, each, value, ...metric }: ClassMean): Family {
  const classesOf = oncePer(over.of);
  return {
    terms: {
      [list]: {
        symbol: itemSymbol,
        meaning: each,
        format: "decimal",
        value(summary) {
          const values = over.of(summary).map((own) => value(own, summary));
          return values.length ? values : { reason: over.whenEmpty };
        },
        ofClass(summary, index) {
          const own = classesOf(summary)[index];
          const objects = over.objectsOf(own);
          return {
            counted: "objects",
            size: weightOf(objects, summary.weights),
            visit(add) {
              for (const image of objects) add(image, "tp", 1);
            },
            // The bootstrap shows how a class's value varies, as long as the class has other images.
            valueAt: () => value(own, summary),
          };
        },
      },
      [over.id]: {
        symbol: over.symbol,
        meaning: over.meaning,
        format: "count",
        value: (summary) => over.of(summary).length,
      },
    },
    metrics: { [id]: { ...FRACTION, ...metric, formula: `sum(${list}) / ${over.id}`, undefinedWhen: over.whenEmpty } },
  };
}

function inRange(range: number): Pick<ClassSet, "of" | "objectsOf"> {
  return { of: (summary) => classesIn(summary, range), objectsOf: ({ units }) => units.coco[range].objects };
}

export function allClasses({ classSets }: Words): ClassSet {
  return { id: "classes", symbol: "C", ...classSets.all, ...inRange(ANY_SIZE) };
}

export function classesOfSize({ classSets: { ofSize }, sizes, symbols }: Words, range: SizeRange): ClassSet {
  const { id } = AREA_RANGES[range];
  return {
    id: `classes_${id}`,
    symbol: `C_{${texText(symbols[id])}}`,
    meaning: ofSize.meaning(sizes[id]),
    whenEmpty: ofSize.whenEmpty(sizes[id]),
    ...inRange(range),
  };
}

/** `place` is that of the masks or keypoints in `units.shapes`. */
export function classesWithShapes(
  { classSets, symbols }: Words,
  { shape, units }: Units["shapes"][number],
  place: number,
): ClassSet {
  return {
    id: `classes_${shape}`,
    symbol: `C_{${texText(symbols[shape])}}`,
    meaning: classSets[shape].meaning,
    whenEmpty: units ? classSets.all.whenEmpty : classSets[shape].whenFaulty,
    of: ({ shapes }) => (shapes[place] ? classesIn(shapes[place]) : []),
    objectsOf: inRange(ANY_SIZE).objectsOf,
  };
}

export function vocClasses({ classSets }: Words): ClassSet {
  return {
    id: "voc_classes",
    symbol: "C_{\\text{VOC}}",
    ...classSets.voc,
    of: ({ classes }) => classes.filter((own) => own.voc().objects > 0),
    objectsOf: ({ units }) => units.voc.objects,
  };
}
