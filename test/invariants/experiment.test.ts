import fc from "fast-check";
import { describe } from "vitest";
import { taskCalled } from "../../src/tasks/registry.ts";
import { tableOf } from "../support/tables.ts";
import { testInvariants } from "./suite.ts";

const listOf = (item) => fc.array(item, { minLength: 2, maxLength: 40, size: "max" });
const funnel = (most) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.nat(most), fc.nat(most))
    .map(([impressions, drawn, conversions]) => ({ impressions, clicks: Math.min(drawn, impressions), conversions }));

/** The drawn units are the control, and the other arm is the first two of them. */
const studyWith = (shape) => (units) => {
  const records = [...units, ...units.slice(0, 2)].map((unit, place) => ({
    group: place < units.length ? "control" : "new",
    ...shape(unit, place),
  }));
  return taskCalled("experiment").readTables([{ id: "run", table: tableOf(records) }], {});
};

const KINDS = {
  impressions: {
    units: listOf(funnel(1)),
    studyOf: studyWith(({ clicks, conversions }) => ({ clicks, conversions: clicks && conversions })),
  },
  "impressions that convert without a click": {
    units: listOf(funnel(1)),
    studyOf: studyWith(({ clicks, conversions }) => ({ clicks, conversions })),
  },
  rows: { units: listOf(funnel(9)), studyOf: studyWith((unit) => unit) },
  users: { units: listOf(funnel(9)), studyOf: studyWith((unit, user) => ({ user, ...unit })) },
};

describe.each(Object.entries(KINDS))("%s", (_, kind) => testInvariants(kind));
