import type { Sample } from "../../../engine/task.ts";
import { gather } from "../../../stats/groups.ts";
import { selectCells } from "../../../table/table.ts";
import { type Funnel, mapFunnel } from "../units.ts";
import type { Arm } from "./arms.ts";

export type ArmUnits = Pick<Sample<Funnel>, "units" | "counts" | "ids" | "columns">;

/** Each row as a unit. */
export function rowUnits({ file, rows }: Arm): ArmUnits {
  const pick = (amounts: Float64Array): Float64Array => gather(amounts, rows);
  return {
    units: mapFunnel(file.funnel, pick),
    counts: file.counts && pick(file.counts),
    ids: file.roles.all("id").map((column) => selectCells(column, rows)),
    columns: file.columns.map((column) => selectCells(column, rows)),
  };
}

/** An arm's one row of totals as three kinds of impression, counted: passed over, only clicked, and converted. */
export function impressionUnits({ file, rows: [row] }: Arm): ArmUnits {
  const { impressions, clicks, conversions } = file.funnel;
  const converted = conversions?.[row] ?? 0;
  const clicked = clicks?.[row] ?? converted;
  return {
    units: {
      impressions: Float64Array.of(1, 1, 1),
      clicks: clicks && Float64Array.of(0, 1, 1),
      conversions: conversions && Float64Array.of(0, 0, 1),
    },
    counts: Float64Array.of(impressions[row] - clicked, clicked - converted, converted),
    ids: [],
    columns: file.columns.map((column) => selectCells(column, Uint32Array.of(row, row, row))),
  };
}
