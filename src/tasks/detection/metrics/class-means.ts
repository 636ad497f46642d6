import type { Measures } from "../../../engine/measures.ts";
import { FRACTION, type Metric } from "../../../formula/metric.ts";
import { ANY_SIZE, AREA_RANGES } from "../conventions.ts";
import { weightOf } from "../curve.ts";
import { type ClassSummary, classesIn, type Summary } from "../summary.ts";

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

export function classesOfSize(range: number): ClassSet {
  const { id, extent } = AREA_RANGES[range];
  const of = (summary: Summary): ClassSummary[] => classesIn(summary, range);
  const objectsOf = ({ units }: ClassSummary): Uint32Array => units.coco[range].objects;
  if (range === ANY_SIZE) {
    const meaning = "classes with an object in the truth";
    return { id: "classes", symbol: "C", meaning, whenEmpty: "the truth has no objects", of, objectsOf };
  }
  return {
    id: `classes_${id}`,
    symbol: `C_{\\text{${id}}}`,
    meaning: `classes with a ${id} object in the truth`,
    whenEmpty: `the truth has no ${id} objects (${extent})`,
    of,
    objectsOf,
  };
}

/** A metric that is the mean over classes of one value each. The list's term is `<item.id>_c`. */
export function classMean(
  metric: Pick<Metric, "id" | "name" | "symbol" | "meaning" | "page" | "otherForms">,
  set: ClassSet,
  item: { id: string; symbol: string; meaning: string; value(own: ClassSummary, summary: Summary): number },
): Measures<Summary> {
  const list = `${item.id}_c`;
  const listed = new WeakMap<Summary, ClassSummary[]>();
  return {
    terms: {
      [list]: {
        symbol: item.symbol,
        meaning: item.meaning,
        format: "decimal",
        value(summary) {
          const values = set.of(summary).map((own) => item.value(own, summary));
          return values.length ? values : { reason: set.whenEmpty };
        },
        ofClass(summary, index) {
          if (!listed.has(summary)) listed.set(summary, set.of(summary));
          const own = (listed.get(summary) as ClassSummary[])[index];
          const objects = set.objectsOf(own);
          return {
            counted: "objects",
            size: weightOf(objects, summary.weights),
            visit(add) {
              for (const image of objects) add(image, "tp", 1);
            },
            // The bootstrap shows how a class's value varies, as long as the class has other images.
            valueAt: () => item.value(own, summary),
          };
        },
      },
      [set.id]: {
        symbol: set.symbol,
        meaning: set.meaning,
        format: "count",
        value: (summary) => set.of(summary).length,
      },
    },
    metrics: [{ ...FRACTION, ...metric, formula: `sum(${list}) / ${set.id}`, undefinedWhen: set.whenEmpty }],
  };
}
