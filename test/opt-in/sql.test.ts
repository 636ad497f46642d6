import { execFile } from "node:child_process";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import Papa from "papaparse";
import { beforeAll, describe, expect, test } from "vitest";
import { Sources } from "../../src/io/source.ts";
import { expectSameReport, SAVED } from "../sql/sums.ts";
import { evalbook, REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { expectValues } from "../support/numbers.ts";
import { REGRESSIONS } from "./regression-cases.ts";
import { roundingErrors } from "./rounding-errors.ts";
import { CASES, IDS, UNNAMED } from "./sql-cases.ts";

const TABLE = "my results";
const NOISE = 1e-9;
/** The metrics that read scores. All others must not change at all. */
const FROM_SCORES = /^(roc_auc|average_precision|best_f1|break_even|ks|gini|log_loss|brier|ece)/;

const yamlOf = ({ runs = (file) => `{model: ${file}}`, yaml = "" }, file) => `runs: ${runs(file)}\n${yaml}\n`;

async function jobFor(example, dialect) {
  const rows = typeof example.rows === "function" ? example.rows() : example.rows;
  const folder = folderWith({
    "rows.csv": Papa.unparse(rows, { newline: "\n" }),
    "rows.yaml": yamlOf(example, "rows.csv"),
    "counts.yaml": yamlOf(example, "counts"),
    "csv.yaml": yamlOf(example, "counts-csv"),
  });
  const flags = ["--table", TABLE, "--dialect", dialect, "--precision", String(example.digits ?? 4)];
  const { code, stdout, stderr } = await evalbook(folder, "sql", example.blind ? "counts.yaml" : "rows.yaml", ...flags);
  expect(code, stderr).toBe(0);
  return {
    folder,
    flags,
    rowCount: rows.length,
    table: TABLE,
    floats: example.floats ?? [],
    sql: stdout,
    rows: join(folder, "rows.csv"),
    parts: join(folder, "counts"),
  };
}

async function reportAt(folder, yaml) {
  const { code, stdout, stderr } = await evalbook(folder, "metrics", yaml, "--json");
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout).reports[0];
}

/** Every count, value, end of an interval and p-value that does not read scores, by a name. */
function exactNumbers({ runs, comparisons }) {
  const ofMetrics = (name, metrics) =>
    Object.entries(metrics)
      .filter(([id]) => !FROM_SCORES.test(id))
      .map(([id, { value, interval = [] }]) => [`${name} ${id}`, [value, ...interval]]);
  const lists = [
    ...runs.flatMap((run) =>
      [run, ...run.classes, ...run.slices].flatMap((part) => {
        const name = [run.id, part.column, part.label].join("/");
        return [[name, [part.count ?? part.support]], ...ofMetrics(name, part.metrics)];
      }),
    ),
    ...comparisons.map(({ run, metric, pValue, difference }) => [
      `${run} against the baseline on ${metric}`,
      [pValue, difference.value, ...(difference.interval ?? [])],
    ]),
  ];
  return Object.fromEntries(
    lists.flatMap(([name, numbers]) => numbers.map((number, place) => [`${name} ${place}`, number])),
  );
}

async function runOn(engine, jobs) {
  const list = join(jobs[0].folder, "jobs.json");
  writeFileSync(list, JSON.stringify(jobs));
  await promisify(execFile)("python3", [`${REPOSITORY}test/opt-in/run-queries.py`, engine, list], {
    cwd: jobs[0].folder,
    maxBuffer: 2 ** 26,
  });
}

const valuesAt = async ({ folder }, yaml) =>
  (await reportAt(folder, yaml)).runs
    .toSorted((first, second) => first.id.localeCompare(second.id))
    .flatMap(({ metrics }) => {
      const { value, interval } = metrics.accuracy ?? metrics.mae ?? metrics.ctr;
      return [value, ...interval];
    });
const expectNear = (found, expected) => expect(found).toEqual(expected.map((own) => expect.closeTo(own, 2)));

describe.each(["duckdb", "spark"])("with no rows to look at, on %s", (engine) => {
  const jobs = new Map();
  const settingsOf = ({ task, columns }, more = "") => `task: ${task}\ncolumns: {${columns}${more && `, ${more}`}}`;
  beforeAll(async () => {
    for (const example of UNNAMED) {
      const jobWith = (more) => jobFor({ yaml: settingsOf(example, more), rows: example.rows, blind: true }, engine);
      jobs.set(example, [await jobWith(""), await jobWith(`${example.role}: ${example.name}`)]);
    }
    await runOn(engine, [...jobs.values()].flat());
  });

  test.each(UNNAMED)(
    "$task asks whether $name is the $role, and either answer gives what the rows do",
    async (example) => {
      const { role, name } = example;
      const [unnamed, named] = jobs.get(example);
      for (const yaml of ["counts.yaml", "csv.yaml"])
        expect((await evalbook(unnamed.folder, "metrics", yaml)).stderr).toMatch(
          new RegExp(`"${name}" in the query's table.*${role}: ${name}.*${role}: none`, "s"),
        );
      const fromRows = await valuesAt(unnamed, "rows.yaml");
      expectNear(await valuesAt(named, "counts.yaml"), fromRows);

      const declined = { yaml: settingsOf(example, `${role}: none${role === "fold" ? ", split: none" : ""}`) };
      for (const file of ["rows.csv", "counts"])
        writeFileSync(join(unnamed.folder, `${file}.yaml`), yamlOf(declined, file));
      expectNear(await valuesAt(unnamed, "counts.yaml"), await valuesAt(unnamed, "rows.csv.yaml"));
    },
  );
});

describe.each(["duckdb", "spark"])("with an id, on %s", (engine) => {
  const jobs = new Map();
  const withMore = ({ task, columns, where, ...example }, more) => ({
    ...example,
    yaml: `task: ${task}\ncolumns: {${[columns, more].filter(Boolean).join(", ")}}${where ? `\nwhere: ${where}` : ""}`,
  });
  beforeAll(async () => {
    for (const example of IDS) {
      const choices = ["", ...(example.remedies?.slice(0, -1) ?? [])];
      jobs.set(example, await Promise.all(choices.map((more) => jobFor(withMore(example, more), engine))));
    }
    await runOn(engine, [...jobs.values()].flat());
  });

  test.each(IDS)("$task: $name", async (example) => {
    const [job, again] = jobs.get(example);
    const { remedies = [] } = example;
    const printed = async () => (await evalbook(job.folder, "sql", "counts.yaml", ...job.flags)).stdout;
    const choose = (more) => {
      for (const [name, file] of Object.entries({ rows: "rows.csv", counts: "counts", csv: "counts-csv" }))
        writeFileSync(join(job.folder, `${name}.yaml`), yamlOf(withMore(example, more), file));
    };
    expect(await printed()).toBe(job.sql);
    for (const remedy of remedies) expect((await evalbook(job.folder, "metrics", "csv.yaml")).stderr).toContain(remedy);
    if (again) {
      expectNear(await valuesAt(again, "counts.yaml"), await valuesAt(job, "rows.yaml"));
      choose(remedies[0]);
      expect(await printed()).toBe(again.sql);
      expect((await evalbook(job.folder, "metrics", "counts.yaml")).code).toBe(2);
    }
    choose(remedies.at(-1));
    const fromRows = await valuesAt(job, "rows.yaml");
    for (const yaml of ["counts.yaml", "csv.yaml"]) expectNear(await valuesAt(job, yaml), fromRows);
  });
});

// Snowflake has no local engine, and DuckDB accepts the same query.
describe.each([
  ["duckdb", "duckdb"],
  ["spark", "spark"],
  ["snowflake", "duckdb"],
])("the query for %s, on %s", (dialect, engine) => {
  const jobs = [];
  beforeAll(async () => {
    for (const example of [...CASES, ...REGRESSIONS]) jobs.push(await jobFor(example, dialect));
    // Snowflake reads two backslashes in a text as one, and DuckDB does not.
    const asRead = (job) => (dialect === "snowflake" ? { ...job, sql: job.sql.replaceAll("\\\\", "\\") } : job);
    await runOn(engine, jobs.map(asRead));
  });

  /** Nothing, for a case that is refused. */
  async function bothReports(example, { folder, parts, flags, sql }) {
    expect(readdirSync(parts).filter((name) => name.endsWith(".parquet")).length).toBeGreaterThan(0);
    // Once the counts are there they are the only sample, and must lead to the same query.
    expect((await evalbook(folder, "sql", "counts.yaml", ...flags)).stdout).toBe(sql);
    if (example.refusal) {
      for (const yaml of ["rows.yaml", "counts.yaml"])
        expect((await evalbook(folder, "metrics", yaml)).stderr).toMatch(example.refusal);
      return {};
    }
    const [fromRows, fromCounts] = [await reportAt(folder, "rows.yaml"), await reportAt(folder, "counts.yaml")];
    return { fromRows, fromCounts, table: await (await new Sources(folder).open("counts", "runs")).table() };
  }

  test.each(REGRESSIONS.map((example, place) => [example.name, example, place]))("%s", async (name, example, place) => {
    const job = jobs[CASES.length + place];
    const { fromRows, fromCounts, table } = await bothReports(example, job);
    if (!table) return;
    const worst = expectSameReport(fromCounts, fromRows, example.tolerance);
    console.log(`${name}: ${table.rowCount} of ${job.rowCount} rows`, JSON.stringify(worst));
    expect(table.rowCount).toBeLessThan(job.rowCount * (example.most ?? 0.05));
    expect(worst.median).toBeLessThan(0.02);
    expect(worst.end).toBeLessThan(example.end ?? 0.02);
    expect(worst.pValue).toBeLessThan(0.002);
    expectSameReport(await reportAt(job.folder, "csv.yaml"), fromRows, example.tolerance);
    if (example === SAVED && dialect === "duckdb" && process.env.WRITE_SUMS)
      copyFileSync(join(job.folder, "counts-csv/part.csv"), `${REPOSITORY}test/sql/sums.csv`);
  });

  test.each(CASES.map((example, place) => [example.name, example, place]))("%s", async (_, example, place) => {
    const { fromRows, fromCounts, table } = await bothReports(example, jobs[place]);
    if (!table) return;
    expect(table.rowCount).toBeLessThan(example.rows.length * 0.95);
    expect(fromCounts.unit).toEqual(fromRows.unit);
    expectValues(exactNumbers(fromCounts), exactNumbers(fromRows), NOISE);
    expect(Object.keys(exactNumbers(fromCounts)).sort()).toEqual(Object.keys(exactNumbers(fromRows)).sort());
    expect((await reportAt(jobs[place].folder, "csv.yaml")).unit).toEqual(fromRows.unit);
    if (!example.scores) return;

    const checks = roundingErrors(example, table, fromRows.runs[0], fromCounts.runs[0]);
    expect(checks.length).toBeGreaterThan(3);
    for (const { id, error, bound } of checks) expect(error, id).toBeLessThanOrEqual(bound + NOISE);
    // The bounds allow for any ties that the rounding makes.
    if (example.mostChangeInAuc)
      expect(checks.find(({ id }) => id === "roc_auc").error).toBeLessThan(example.mostChangeInAuc);
    console.log(
      checks.map(({ id, error, bound }) => `${id} ${error.toExponential(1)} (${bound.toExponential(1)})`).join(", "),
    );
  });
});
