import { Groups } from "../../../stats/groups.ts";
import type { Column, TextColumn } from "../../../table/table.ts";
import { asText } from "../../../table/table.ts";

/** The columns that together name a series or a time, as one column in which each text occurs once. */
export function joined(columns: Column[], rowCount: number, separator = " / "): TextColumn {
  const whole: TextColumn = {
    kind: "text",
    name: columns.map(({ name }) => name).join(separator),
    values: [""],
    codes: new Uint32Array(rowCount),
    locationOf: columns[0]?.locationOf ?? (() => ({})),
  };
  for (const [position, column] of columns.map(asText).entries()) {
    const values: string[] = [];
    const [codeOfPair, codeOfText] = [new Map<number, number>(), new Map<string, number>()];
    // pandas writes whole ids as 7.0 once a column has held a missing value.
    const texts = column.values.map((text) => text.replace(/^(\d+)\.0$/, "$1"));
    const codeFor = (earlier: number, own: number): number => {
      const text = position ? whole.values[earlier] + separator + texts[own] : texts[own];
      if (!codeOfText.has(text)) codeOfText.set(text, values.push(text) - 1);
      return codeOfText.get(text) as number;
    };
    for (let row = 0; row < rowCount; row++) {
      const [earlier, own] = [whole.codes[row], column.codes[row]];
      if (!position) whole.codes[row] = codeFor(0, own);
      else {
        const pair = earlier * texts.length + own;
        if (!codeOfPair.has(pair)) codeOfPair.set(pair, codeFor(earlier, own));
        whole.codes[row] = codeOfPair.get(pair) as number;
      }
    }
    whole.values = values;
  }
  return whole;
}

/** Each series' rows, sorted by the first of these numbers, then by the next. */
export function sortedBySeries({ codes, values }: Pick<TextColumn, "codes" | "values">, keys: Float64Array[]): Groups {
  const groups = new Groups(codes, values.length);
  const compare = (first: number, second: number): number => {
    for (const key of keys) if (key[first] !== key[second]) return key[first] - key[second];
    return first - second;
  };
  for (let series = 0; series < values.length; series++) {
    const rows = groups.of(series);
    if (rows.some((row, index) => index > 0 && compare(rows[index - 1], row) > 0)) rows.sort(compare);
  }
  return groups;
}

/** How many of the rising values are below the bound. */
export function countBelow(values: Float64Array, bound: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}
