import { expect, test } from "vitest";
import { KnownCells, UNKNOWN } from "../../src/io/csv/known-cells.ts";

const text = new DataView(new TextEncoder().encode("goodevil").buffer);

test("a cell is known only in its own column, and by its bytes as well as its hash", () => {
  const known = new KnownCells();
  expect(known.codeOf(0, 0, text, 0, 0)).toBe(UNKNOWN);
  known.add(0, 7, text, 0, 4, 3);
  expect(known.codeOf(0, 7, text, 0, 4)).toBe(3);
  expect(known.codeOf(1, 7, text, 0, 4)).toBe(UNKNOWN);
  expect(known.codeOf(0, 7, text, 4, 4)).toBe(UNKNOWN);
  expect(known.codeOf(0, 7, text, 0, 8)).toBe(UNKNOWN);
});

test("more cells than are kept at hand all keep their codes", () => {
  const known = new KnownCells();
  const codes = Array.from({ length: 50_000 }, (_, code) => code);
  for (const code of codes) known.add(code % 5, Math.floor(code / 5), text, 0, 8, code);
  expect(codes.filter((code) => known.codeOf(code % 5, Math.floor(code / 5), text, 0, 8) !== code)).toEqual([]);
});
