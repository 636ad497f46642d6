import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import type { Sample } from "../../engine/task.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Warning } from "../../results/report.ts";
import { Groups, gather } from "../../stats/groups.ts";
import { placeIn } from "../../table/place.ts";
import type { Roles, RunTables } from "../../table/roles/roles.ts";
import { idAt } from "../../table/rows/join.ts";
import { partitionByColumns } from "../../table/rows/partitions.ts";
import { claimWeights, readWeights } from "../../table/rows/row-weights.ts";
import type { UnitRows } from "../../table/rows/unit-rows.ts";
import { findKeptColumns } from "../../table/rows/usable-rows.ts";
import { type Column, cellText, rowsWhere, selectCells } from "../../table/table.ts";
import { compareLabels, lookalikes, missingTest, shownLabel } from "../../table/values/labels.ts";
import type { ReadRuns } from "../kit.ts";
import { type Categories, categoriesIn, NO_RATING } from "./categories.ts";
import { ratingRoles } from "./columns.ts";
import { type AgreementSettings, selectItems, type Units } from "./ratings.ts";

const say = phrases.agreement;

/** All the items of a table, however few their ratings. */
interface Items extends Pick<Units, "starts" | "raterOf" | "categoryOf" | "raters"> {
  /** Each one's first row. */
  rows: Uint32Array;
  /** The first row that differs in this column from the earlier rows of its item. */
  changeIn(column: Column): number | undefined;
  /** Which rows these items were read from. */
  rowsOfItems(items: Uint32Array): Pick<UnitRows, "rowOf" | "unitOf">;
}

export function readRatings(tables: RunTables[], settings: AgreementSettings): ReadRuns<Units> {
  if (tables[0].truth)
    throw new InputError(
      "agreement is among raters, and has no separate truth.",
      "Remove `truth`. To score one rater against it, use classification or regression.",
      { setting: "truth" },
    );
  const samples = tables.map((run) => sampleOf(run, settings));
  const { raters, scale } = samples[samples.length - 1].units;
  return {
    samples,
    facts: [
      { name: phrases.engine.task, value: say.title },
      { name: say.facts.raters, value: String(raters.length) },
      { name: say.facts.scale, value: say.scales[scale] },
    ],
    warnings: [],
  };
}

function sampleOf(run: RunTables, settings: AgreementSettings): Sample<Units> {
  const { file } = run.table;
  const roles = ratingRoles(run);
  const isWide = roles.all("raters").length > 0;
  if (isWide) claimWeights([roles], settings);
  const { cells, ...scale } = categoriesIn(roles.all(isWide ? "raters" : "rating"), settings);
  const {
    rows: firstRows,
    changeIn,
    rowsOfItems,
    ...items
  } = isWide ? itemsInRows(roles, cells) : itemsByIds(roles, cells);
  if (items.raters.length === 1)
    throw new InputError(
      `${quote(items.raters[0])} is the only rater, and agreement takes two.`,
      "Put all the raters in one table. List their columns, as in `columns: {raters: [ann, bo]}`, or give each rating a row with its id, rater and rating.",
      (roles.one("raters") ?? (roles.one("rater") as Column)).locationOf(0),
    );
  const ratingsOf = (item: number): number => items.starts[item + 1] - items.starts[item];
  const kept = rowsWhere(firstRows.length, (item) => ratingsOf(item) > 1);
  if (!kept.length)
    throw new InputError("no item has two ratings.", "Have at least some items rated by two raters or more.", { file });
  const hadLoneItems = firstRows.some((_, item) => ratingsOf(item) === 1);
  const all = { ...items, ...scale, size: firstRows.length, hadLoneItems };
  const rows = gather(firstRows, kept);
  const ofItems = (column: Column): Column => selectCells(column, rows);
  const columns = findKeptColumns([roles], settings);
  for (const column of columns) refuseChange(column, changeIn(column));
  return {
    id: run.id,
    size: kept.length,
    units: kept.length < all.size ? selectItems(all, kept) : all,
    ...(isWide && readWeights([roles.withRows(rows)])),
    ids: roles.all("id").map(ofItems),
    positions: isWide && kept.length < all.size ? rows : undefined,
    columns: columns.map(ofItems),
    otherColumns: () =>
      roles
        .free()
        .filter((column) => changeIn(column) === undefined)
        .map(ofItems),
    tables: [{ table: roles.table, weighting: roles.all("count"), ...rowsOfItems(kept) }],
    placeOf: (item) => placeIn(file, roles.table.columns[0].locationOf(rows[item]), rows[item]),
    readings: roles.readings(),
    warnings: warningsAbout(all, all.size - kept.length),
  };
}

function itemsInRows(roles: Roles, cells: Categories["cells"]): Items {
  const { rowCount } = roles.table;
  const columns = roles.all("raters");
  const twice = columns.find((column, at) => columns.indexOf(column) < at);
  if (twice)
    throw new InputError(`\`raters\` lists ${quote(twice.name)} twice.`, "List each rater once.", {
      setting: "columns",
    });
  const starts = new Uint32Array(rowCount + 1);
  const [raterOf, categoryOf] = [0, 1].map(() => new Uint32Array(rowCount * cells.length));
  let count = 0;
  for (let row = 0; row < rowCount; row++) {
    for (let rater = 0; rater < cells.length; rater++) {
      if (cells[rater][row] === NO_RATING) continue;
      raterOf[count] = rater;
      categoryOf[count++] = cells[rater][row];
    }
    starts[row + 1] = count;
  }
  return {
    starts,
    raterOf: raterOf.subarray(0, count),
    categoryOf: categoryOf.subarray(0, count),
    raters: columns.map(({ name }) => name),
    rows: rowsWhere(rowCount, () => true),
    changeIn: () => undefined,
    rowsOfItems: (items) => ({ rowOf: items }),
  };
}

function itemsByIds(roles: Roles, [cells]: Categories["cells"]): Items {
  const [ids, rater] = [roles.all("id"), roles.one("rater") as Column];
  for (const column of [...ids, rater]) {
    const [blank] = rowsWhere(cells.length, missingTest(column));
    if (blank !== undefined)
      throw new InputError(
        `the row's ${quote(column.name)} is missing.`,
        "Give every rating its item and its rater.",
        column.locationOf(blank),
      );
  }
  const [byItem, byRater] = [ids, [rater]].map(partitionByColumns);
  const names: string[] = [];
  for (let row = 0; row < cells.length; row++) names[byRater.partOf[row]] ??= shownLabel(cellText(rater, row));
  const raters = [...new Set(names)].sort(compareLabels);
  const placeOf = new Map(raters.map((name, place) => [name, place]));
  const raterAt = gather(
    Uint32Array.from(names, (name) => placeOf.get(name) as number),
    byRater.partOf,
  );

  const members = new Groups(byItem.partOf, byItem.count);
  const [starts, rows] = [new Uint32Array(byItem.count + 1), new Uint32Array(byItem.count)];
  const [raterOf, categoryOf] = [0, 1].map(() => new Uint32Array(cells.length));
  const latestItem = new Int32Array(raters.length).fill(-1);
  let count = 0;
  for (let item = 0; item < byItem.count; item++) {
    const own = members.of(item);
    rows[item] = own[0];
    for (const row of own) {
      if (cells[row] === NO_RATING) continue;
      if (latestItem[raterAt[row]] === item)
        throw new InputError(
          `${quote(raters[raterAt[row]])} rates the item ${quote(idAt(ids, row))} a second time.`,
          "Keep one rating. If it takes several columns to tell the items apart, list them, as in `columns: {id: [doc, criterion]}`.",
          rater.locationOf(row),
        );
      latestItem[raterAt[row]] = item;
      raterOf[count] = raterAt[row];
      categoryOf[count++] = cells[row];
    }
    starts[item + 1] = count;
  }
  const changeIn = (column: Column): number | undefined =>
    members.items.find((row) => cellText(column, row) !== cellText(column, rows[byItem.partOf[row]]));
  return {
    starts,
    raterOf: raterOf.subarray(0, count),
    categoryOf: categoryOf.subarray(0, count),
    raters,
    rows,
    changeIn,
    rowsOfItems(items) {
      const unitOf = new Int32Array(cells.length).fill(-1);
      for (const [unit, item] of items.entries()) for (const row of members.of(item)) unitOf[row] = unit;
      return { unitOf };
    },
  };
}

function refuseChange(column: Column, row: number | undefined): void {
  if (row === undefined) return;
  throw new InputError(
    `column ${quote(column.name)} differs between the ratings of one item.`,
    "Slices, clusters and examples are of whole items, so name a column that describes the item.",
    column.locationOf(row),
  );
}

function warningsAbout({ categories, scale }: Units, leftOut: number): Warning<Phrase>[] {
  const alike = scale === "nominal" ? lookalikes(categories).flat() : [];
  return [
    ...(leftOut ? [{ code: "items-with-one-rating", message: say.warnings.leftOut({ count: leftOut }) }] : []),
    ...(alike.length ? [{ code: "labels-differ-in-case", message: say.warnings.lookalikes({ alike }) }] : []),
  ];
}
