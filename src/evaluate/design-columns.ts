import { InputError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { chosenFor, keptColumn } from "../engine/kept-columns.ts";
import type { Sample } from "../engine/task.ts";
import type { Partition } from "../stats/partition.ts";
import { extent, sum, weightByGroup } from "../stats/sums.ts";
import type { DesignRole } from "../table/roles/design-names.ts";
import { designRoleOf, meansPerson } from "../table/roles/design-names.ts";
import { haveRepeats, partitionByColumns, recurringSequences, recurringShare } from "../table/rows/partitions.ts";
import type { Column } from "../table/table.ts";
import { asText, rowsWhere, selectCells } from "../table/table.ts";
import { missingTest } from "../table/values/labels.ts";
import { hasFractions } from "../table/values/numbers.ts";
import { pair } from "./pairing.ts";

/** A `subject` or a `site_id` with only a few values is a topic or a place to slice by. */
const FEWEST_CLUSTERS = 8;
/** Each is evaluated by itself. */
export const MOST_FOLDS = 10_000;
const FEWEST_RECURRING = 0.9;
const FOLD_LABEL = /^[\s._-]*((fold|resample|split|cv|repeat|slice|bootstrap|k)?[\s._-]*\d+[\s._-]*){1,2}$/i;
/** Folds with other labels must be about this even, since a protein has a fold too. */
const MOST_UNEVEN = 2;

/** The columns that say how a sample's units were drawn. */
export type DesignColumns = Partial<Record<DesignRole, Column[]>>;

/**
 * Each sample's design: the columns that the settings name, and for the other roles those whose name and values show it.
 * `widthUnder` is the width of the primary metric's interval, which chooses among several possible clusters.
 */
export function designColumnsOf(
  samples: Sample[],
  settings: Pick<Settings, "columns">,
  widthUnder: (sample: Sample, design: DesignColumns) => number,
): { design: DesignColumns; found: DesignColumns }[] {
  const stated = samples.map((sample) => statedDesign(sample, settings));
  const isOpen = (role: string): boolean => settings.columns?.[role] === undefined;
  const found = samples.map((sample, index) => foldsAndRepeats(sample, stated[index], isOpen));
  const options = samples.map((sample, index) =>
    isOpen("cluster") && isOpen("unit") ? possibleClusters(sample, { ...stated[index], ...found[index] }) : [],
  );
  const lender = options.findLastIndex(({ length }) => length);
  if (lender >= 0) {
    const widthOf = (cluster: Column[]): number =>
      widthUnder(samples[lender], { ...stated[lender], ...found[lender], cluster });
    const widths = options[lender].length > 1 ? options[lender].map(widthOf) : [0];
    const widest = options[lender][widths.indexOf(Math.max(...widths))];
    for (const [index, sample] of samples.entries()) {
      const namesake = options[index].find(([{ name }]) => name === widest[0].name);
      // A test between two runs needs the clusters in both, though only one file may have the column.
      const partners = namesake ? undefined : wholePairing(samples[lender], sample);
      found[index].cluster =
        namesake ?? (partners ? widest.map((own) => selectCells(own, partners)) : options[index][0]);
    }
  }
  return found.map((own, index) => ({ design: { ...own, ...stated[index] }, found: own }));
}

function statedDesign(sample: Sample, settings: Pick<Settings, "columns">): DesignColumns {
  const [cluster, unit] = ["cluster", "unit"].map((role) => chosenFor(role, settings));
  if (cluster.length && unit.length && cluster.join() !== unit.join()) {
    const problem = "`cluster` and `unit` mean the same, and name different columns.";
    throw new InputError(problem, "Keep only one of them.", { setting: "columns" });
  }
  const named = {
    cluster: cluster.length ? cluster : unit,
    fold: chosenFor("fold", settings),
    repeat: sample.holdsRepeats ? [] : chosenFor("repeat", settings),
  };
  return Object.fromEntries(
    Object.entries(named).flatMap(([role, names]) =>
      names.length ? [[role, names.map((name) => keptColumn(sample, name))]] : [],
    ),
  );
}

/** The columns that no role uses. One that is sliced by or shown still says how the rows were drawn. */
function columnsNamedLike(role: DesignRole, sample: Sample, design: DesignColumns): Column[] {
  const taken = Object.values(design).flatMap((columns) => columns?.map(({ name }) => name));
  const named = [...sample.columns, ...(sample.otherColumns?.() ?? [])].filter(
    ({ name }) => designRoleOf(name) === role && !taken.includes(name),
  );
  return named.filter(({ name }, index) => named.findIndex((other) => other.name === name) === index);
}

function foldsAndRepeats(sample: Sample, stated: DesignColumns, isOpen: (role: string) => boolean): DesignColumns {
  const dividing = (role: DesignRole): { column: Column; parts: Partition }[] =>
    (isOpen(role) ? columnsNamedLike(role, sample, stated) : [])
      .filter((column) => !rowsWhere(sample.size, missingTest(column)).length)
      .map((column) => ({ column, parts: partitionByColumns([column]) }))
      .filter(({ parts: { count } }) => count > 1 && count < sample.size && count <= MOST_FOLDS);
  const folds = dividing("fold");
  // Where every fold's model answers the same rows, the folds are repeats.
  const repeats = [...dividing("repeat"), ...folds].filter(({ column, parts }) => hasSameRows(sample, column, parts));
  const [repeat] = isOpen("repeat") && !sample.holdsRepeats ? repeats : [];
  const fold = folds.find((own) => !repeats.includes(own) && looksLikeFolds(own.column, own.parts));
  return { fold: fold && [fold.column], repeat: repeat && [repeat.column] };
}

function hasSameRows({ ids, truths }: Sample, column: Column, parts: Partition): boolean {
  if (ids.length) return recurringShare(parts, ids, truths ?? []) >= FEWEST_RECURRING;
  if (truths) return recurringSequences(parts, truths) === parts.count - 1;
  const [fewest, most] = extent(weightByGroup(parts.partOf, parts.count, undefined));
  return fewest === most && /seed|random/i.test(column.name);
}

function looksLikeFolds(column: Column, { partOf, count }: Partition): boolean {
  if (hasFractions(column)) return false;
  const [fewest, most] = extent(weightByGroup(partOf, count, undefined));
  return most <= MOST_UNEVEN * fewest || asText(column).values.every((text) => FOLD_LABEL.test(text));
}

function possibleClusters(sample: Sample, design: DesignColumns): Column[][] {
  const { ids, counts, size, dependence } = sample;
  if (dependence) return [];
  if (sample.clusters) return [[sample.clusters]];
  const units = counts ? sum(counts) : size;
  const named = [
    ...new Set([...columnsNamedLike("cluster", sample, design), ...(sample.possibleClusters ?? [])]),
  ].filter((column) => {
    const blanks = rowsWhere(size, missingTest(column)).length;
    const values = partitionByColumns([column]).count - Math.min(1, blanks);
    return values >= (meansPerson(column.name) ? 2 : FEWEST_CLUSTERS) && values + blanks < units;
  });
  // Rows with one id are one case. Folds and repeats allow for that themselves.
  const isByIds = !design.fold && !design.repeat && haveRepeats(ids) && partitionByColumns(ids).count > 1;
  return [...named.map((column) => [column]), ...(isByIds ? [ids] : [])];
}

/** For each unit of `run`, its index in `other`, if they have the same units. */
function wholePairing(other: Sample, run: Sample): Uint32Array | undefined {
  const { partners, shared } = pair(other, run, false);
  return shared ? undefined : partners;
}
