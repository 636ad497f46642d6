import { oncePer } from "../../core/lazy.ts";
import type { ClassItem, Term } from "../../engine/measures.ts";
import { type Influence, influenceByUnit } from "../../stats/influence.ts";
import type { Ranking } from "./ranking.ts";
import { classesInTruth, type Summary, summarise } from "./summary.ts";

/** A list over the classes in the truth, as it is when each unit's weight is divided by the size of its class. */
export function withEqualClasses(term: Term<Summary>): Term<Summary> {
  return {
    ...term,
    value: (summary) => term.value(balance(summary)),
    influence(summary, item) {
      const influence = term.influence?.(balance(summary), item);
      return influence && throughBalancing(summary, influence);
    },
    ofClass: (summary, item) => ({
      ...(term.ofClass?.(balance(summary), item) as ClassItem),
      size: classesInTruth(summary)[item].support,
    }),
  };
}

function classOfEachCell({ units }: Summary): Uint32Array {
  return Uint32Array.from(units.cells, ({ actual }) => actual[0]);
}

const balance = oncePer((summary: Summary): Summary => {
  const { units, weights, allClasses } = summary;
  const sizes = Float64Array.from(classOfEachCell(summary), (index) => allClasses[index].support || 1);
  const shares = new Float64Array(units.size);
  for (let unit = 0; unit < units.size; unit++)
    shares[unit] = (weights ? weights[unit] : 1) / sizes[units.cellOf[unit]];
  return summarise(units, shares, weights ? undefined : sharesAlong(summary));
});

/** Without weights a unit's share follows from its class, which is smaller to look up. One ranking is walked at a time. */
function sharesAlong(summary: Summary): (ranking: Ranking) => Float64Array {
  const { size, cellOf } = summary.units;
  const classOf = classOfEachCell(summary);
  const ofClass = Float64Array.from(summary.allClasses, ({ support }) => 1 / (support || 1));
  const classes = new (ofClass.length > 256 ? Uint16Array : Uint8Array)(size);
  for (let unit = 0; unit < size; unit++) classes[unit] = classOf[cellOf[unit]];
  const shares = new Float64Array(size);
  return ({ order }) => {
    for (let index = 0; index < size; index++) shares[index] = ofClass[classes[order[index]]];
    return shares;
  };
}

/** More weight on one unit takes a little from every other unit of its class. */
function throughBalancing(summary: Summary, influence: Influence): Influence {
  const addTo = (influences: Float64Array, scale: number): void => {
    const { cellOf } = summary.units;
    const shares = balance(summary).weights as Float64Array;
    const classOf = classOfEachCell(summary);
    const inner = influenceByUnit(influence, new Float64Array(influences.length));
    const means = new Float64Array(summary.allClasses.length);
    for (let unit = 0; unit < inner.length; unit++) means[classOf[cellOf[unit]]] += shares[unit] * inner[unit];
    const factors = Float64Array.from(summary.allClasses, ({ support }) => scale / (support || 1));
    for (let unit = 0; unit < inner.length; unit++) {
      const index = classOf[cellOf[unit]];
      influences[unit] += factors[index] * (inner[unit] - means[index]);
    }
  };
  return [{ addTo }];
}
