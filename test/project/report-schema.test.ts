import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { reportJsonSchema } from "../../src/project/settings/report-json-schema.ts";
import { REPOSITORY } from "../support/cli.ts";

const FILE = `${REPOSITORY}report.schema.json`;

test("report.schema.json is the schema that evalbook checks with (WRITE_SCHEMA=1 writes it again)", () => {
  if (process.env.WRITE_SCHEMA) writeFileSync(FILE, `${JSON.stringify(reportJsonSchema(), null, 2)}\n`);
  expect(JSON.parse(readFileSync(FILE, "utf8"))).toEqual(reportJsonSchema());
});

test("it allows the short forms, and no unknown key", () => {
  const { properties, anyOf, additionalProperties } = reportJsonSchema();
  expect([anyOf.flatMap(({ required }) => required), additionalProperties]).toEqual([["runs", "suite"], false]);
  expect(properties.runs.additionalProperties.anyOf.map(({ type }) => type)).toEqual(["string", "object"]);
  const [list, one] = properties.k.anyOf;
  expect([list.type, ...one.anyOf.map(({ type }) => type)]).toEqual(["array", "integer", "string"]);
});
