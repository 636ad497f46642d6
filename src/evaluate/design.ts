import { InputError } from "../core/errors.ts";
import { formatNumber } from "../core/format.ts";
import { quote } from "../core/wording.ts";
import type { Sample } from "../engine/task.ts";
import { weightsOf } from "../engine/task.ts";
import type { Sampling } from "../results/report.ts";
import { Clusters } from "../stats/clusters.ts";
import type { Partition } from "../stats/partition.ts";
import { crossParts, membersOf, partitionBy } from "../stats/partition.ts";
import type { SamplingDesign } from "../stats/sample-weights.ts";
import { SampleWeights } from "../stats/sample-weights.ts";
import type { DesignRole } from "../table/roles/design-names.ts";
import { idAt } from "../table/rows/join.ts";
import { partitionByColumns } from "../table/rows/partitions.ts";
import type { Column } from "../table/table.ts";
import { rowsWhere } from "../table/table.ts";
import { mayHaveMissing, missingTest } from "../table/values/labels.ts";
import type { DesignColumns } from "./design-columns.ts";
import { MOST_FOLDS } from "./design-columns.ts";
import { sameCells } from "./pairing.ts";

/** A sample's weights and sampling design, with the columns that the design was read from. */
export function weighSample(
  sample: Sample,
  columns: DesignColumns,
): { sampleWeights: SampleWeights; sampling?: Sampling; foldColumns?: Column[] } {
  const [stated, fold, repeat] = (["cluster", "fold", "repeat"] as const).map((role) =>
    partsFor(role, sample, columns[role]),
  );
  const cases = repeat ? casesOf(sample, repeat) : fold && repeatedIds(sample);
  const clusters = stated ?? cases;
  const testSets = fold && repeat ? crossParts(fold, repeat) : fold;
  // Where the folds' names hold the repeat too, the ids tell how often the data was covered.
  const rounds = repeat?.count ?? (cases ? sample.size / cases.count : 1);
  const design: SamplingDesign = {
    dependence: clusters ? new Clusters(clusters) : sample.dependence,
    folds: testSets && { ...testSets, perRepeat: testSets.count / rounds },
    repeats: repeat,
  };
  if (design.folds && design.folds.perRepeat <= 1) {
    throw new InputError(
      `each fold of column ${quote(fold?.column ?? "")} holds all the rows, so this is not a cross-validation.`,
      "If the same rows were predicted again, name the column as `repeat` and remove `fold`.",
      IN_COLUMNS,
    );
  }
  // A row of one of five repeats counts as a fifth, so that counts and totals are those of an average repeat.
  const counts = repeat
    ? (sample.counts ?? new Float64Array(sample.size).fill(1)).map((count) => count / repeat.count)
    : sample.counts;
  const [clustering, folding, repeating] = [stated, fold && { ...fold, ...testSets }, repeat].map(
    (own) => own && { column: own.column, count: own.count },
  );
  return {
    sampleWeights: new SampleWeights(sample.size, counts, weightsOf({ counts, importance: sample.importance }), design),
    sampling: stated || fold || repeat ? { clusters: clustering, folds: folding, repeats: repeating } : undefined,
    foldColumns: columns.fold && [...columns.fold, ...(columns.repeat ?? [])],
  };
}

const IN_COLUMNS = { setting: "columns" };
const ONE_PART: Record<string, string> = {
  cluster:
    "One cluster says nothing about how another would differ. Name a column with more values, or remove the setting.",
  fold: "Cross-validation has at least two folds. Put all of them in the run's file, or remove the setting.",
  repeat: "Stack the repeats in the run's file, or remove the setting.",
};

type NamedPartition = Partition & { column: string };

function partsFor(role: DesignRole, sample: Sample, columns?: Column[]): NamedPartition | undefined {
  if (!columns) return undefined;
  const isCluster = role === "cluster";
  let partition = partitionByColumns(columns);
  for (const column of columns.filter(mayHaveMissing)) {
    const blanks = rowsWhere(sample.size, missingTest(column));
    if (blanks.length && !isCluster)
      throw new InputError(
        `the row's ${quote(column.name)} is missing.`,
        `Give every row its ${role}.`,
        column.locationOf(blanks[0]),
      );
    // Nothing says that two rows without a patient belong together.
    for (const [index, row] of blanks.entries()) partition.partOf[row] = partition.count + index;
    partition = partitionBy(partition.partOf, partition.count + blanks.length);
  }
  const column = columns.map(({ name }) => name).join(" × ");
  if (partition.count < 2) {
    const problem = `the run ${quote(sample.id)} has only one ${role}: ${quote(column)} is ${quote(idAt(columns, 0))} in every row.`;
    throw new InputError(problem, ONE_PART[role], IN_COLUMNS);
  }
  if (!isCluster && partition.count > MOST_FOLDS) {
    const problem = `${quote(column)} has ${formatNumber(partition.count, "count")} values, and the limit for a ${role} is ${formatNumber(MOST_FOLDS, "count")}.`;
    throw new InputError(problem, "Check the column's name. For leave-one-out, remove `fold`.", IN_COLUMNS);
  }
  return { ...partition, column };
}

function repeatedIds({ ids, size }: Sample): Partition | undefined {
  const cases = ids.length ? partitionByColumns(ids) : undefined;
  return cases && cases.count < size ? cases : undefined;
}

/** The rows that are the same case in different repeats: by id, or else by their order within the repeat. */
function casesOf(sample: Sample, repeats: NamedPartition): Partition {
  const ids = sample.ids.filter(({ name }) => !repeats.column.split(" × ").includes(name));
  if (ids.length) return partitionByColumns(ids);
  const members = membersOf(repeats);
  const isAlike = (rows: Uint32Array): boolean =>
    rows.length === members[0].length &&
    (sample.truths ?? []).every((truth) => sameCells(truth, truth, rows, members[0]));
  if (!members.every(isAlike)) {
    throw new InputError(
      `the repeats of ${quote(sample.id)} do not have the same rows in the same order, and there is no id to match them by.`,
      "Name the column that identifies a row, as in `columns: {id: row_id}`.",
      IN_COLUMNS,
    );
  }
  const partOf = new Uint32Array(sample.size);
  for (const rows of members) for (const [rank, row] of rows.entries()) partOf[row] = rank;
  return { partOf, count: members[0].length };
}

/** A sample whose ids tell its repeats apart, so that it can be paired with one that has as many. */
export function withRepeatInId(sample: Sample, { partOf }: Partition): Sample {
  const [first] = sample.ids;
  if (!first) return sample;
  const repeat: Column = {
    kind: "numbers",
    name: "repeat",
    numbers: Float64Array.from(partOf),
    locationOf: first.locationOf,
  };
  return { ...sample, ids: [...sample.ids, repeat] };
}
