import { InputError } from "../core/errors.ts";
import { didYouMean, quote, unicodeEscape } from "../core/wording.ts";
import { BETWEEN_COLUMNS } from "../table/reduced/columns.ts";

/** All that the queries need which differs between engines. */
export interface Dialect {
  identifier(name: string): string;
  literal(text: string): string;
  text: string;
  double: string;
  /** The type of a point in time, which a text with any time zone can be cast to. */
  time: string;
  /** NULL for a text that is no number. */
  numberIn(text: string): string;
  log10(value: string): string;
  /** Without white space at its ends. A plain TRIM would leave tabs and line ends. */
  trimmed(text: string): string;
  /** A query that reads no row, and gives one cell with the names of the table's columns. */
  columnNames?(table: string): string;
}

/** The characters that JavaScript trims from a cell. */
const WHITE_SPACE = Array.from(
  " \t\n\v\f\r\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff",
);

/** The same, as a pattern for RE2. */
const BLANKS = String.raw`[\t-\r\pZ\x{feff}]+`;

/** Spark would put a variable's value in place of ${name}, so the dollar is escaped too. */
function withBackslashes(text: string): string {
  const escaped = text.replace(/['\\]/g, "\\$&").replace(/[\n\r]|\$(?=\{)/g, unicodeEscape);
  return `'${escaped}'`;
}

const JOINED_NAMES = `SELECT STRING_AGG(column_name, '${BETWEEN_COLUMNS}')`;

/** One row of NULLs, which has the table's columns even if the table is empty. */
function rowOfNulls(table: string): string {
  return `(SELECT 1 AS one) AS o LEFT JOIN (SELECT * FROM ${table} LIMIT 0) AS t ON TRUE`;
}

const STANDARD: Dialect = {
  identifier: (name) => `"${name.replaceAll('"', '""')}"`,
  literal: (text) => `'${text.replaceAll("'", "''")}'`,
  text: "VARCHAR",
  double: "DOUBLE PRECISION",
  time: "TIMESTAMP WITH TIME ZONE",
  numberIn: (text) => `TRY_CAST(${text} AS DOUBLE)`,
  log10: (value) => `LOG10(${value})`,
  trimmed: (text) => `TRIM(${text}, ${WHITE_SPACE.map((sign) => `CHR(${sign.charCodeAt(0)})`).join("||")})`,
};

const BACKTICKED = { ...STANDARD, literal: withBackslashes, text: "STRING", time: "TIMESTAMP" };

const DIALECTS = new Map<string, Dialect>([
  [
    "duckdb",
    {
      ...STANDARD,
      // Its TRIM with a list of characters takes several times as long.
      trimmed: (text) => `REGEXP_REPLACE(${text}, '^${BLANKS}|${BLANKS}$', '', 'g')`,
      columnNames: (table) => `${JOINED_NAMES}\nFROM (DESCRIBE SELECT * FROM ${table})`,
    },
  ],
  [
    "postgres",
    {
      ...STANDARD,
      // With an E, a backslash means the same whatever `standard_conforming_strings` is.
      literal: (text) =>
        text.includes("\\") ? `E${STANDARD.literal(text.replaceAll("\\", "\\\\"))}` : STANDARD.literal(text),
      numberIn: (text) =>
        `CASE WHEN ${text} ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)(e[+-]?[0-9]{1,3})?$' THEN CAST(${text} AS DOUBLE PRECISION) END`,
      columnNames: (table) =>
        `${JOINED_NAMES}\nFROM JSON_OBJECT_KEYS((SELECT TO_JSON(n.*) FROM (SELECT t.* FROM ${rowOfNulls(table)}) AS n)) AS column_name`,
    },
  ],
  [
    "snowflake",
    {
      ...STANDARD,
      literal: (text) => STANDARD.literal(text.replaceAll("\\", "\\\\")),
      log10: (value) => `LOG(10, ${value})`,
    },
  ],
  ["trino", STANDARD],
  [
    "spark",
    {
      ...BACKTICKED,
      identifier: (name) => `\`${name.replaceAll("`", "``")}\``,
      double: "DOUBLE",
      trimmed: (text) => `BTRIM(${text}, '${WHITE_SPACE.map(unicodeEscape).join("")}')`,
      columnNames: (
        table,
      ) => `SELECT ARRAY_JOIN(JSON_OBJECT_KEYS(TO_JSON(STRUCT(t.*), MAP('ignoreNullFields', 'false'))), '${BETWEEN_COLUMNS}')
FROM ${rowOfNulls(table)}`,
    },
  ],
  [
    "bigquery",
    {
      ...BACKTICKED,
      identifier: (name) => `\`${name.replace(/[`\\]/g, "\\$&")}\``,
      double: "FLOAT64",
      numberIn: (text) => `SAFE_CAST(${text} AS FLOAT64)`,
    },
  ],
]);

export function dialectNamed(name: string): Dialect {
  const dialect = DIALECTS.get(name.toLowerCase());
  if (dialect) return dialect;
  const known = [...DIALECTS.keys()];
  throw new InputError(
    `${quote(name)} is not a dialect that evalbook knows.`,
    `${didYouMean(name, known)}Give --dialect one of ${known.join(", ")}.`,
  );
}

const NAME_PART = /"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|([^."`][^.]*)/g;

/** A name such as `catalog.schema.table`, with each part quoted. A part that holds a dot comes in quotation marks. */
export function tableName(typed: string, { identifier }: Dialect): string {
  const parts = [...typed.matchAll(NAME_PART)];
  if (!typed.trim() || parts.map(([whole]) => whole).join(".") !== typed) {
    throw new InputError(
      `${quote(typed)} is not the name of a table.`,
      `Write it as in --table schema.table, and put a part that holds a dot in quotation marks: --table '"scores.parquet"'.`,
    );
  }
  return parts
    .map(([, doubled, ticked, bare]) =>
      identifier(bare ?? doubled?.replaceAll('""', '"') ?? ticked.replaceAll("``", "`")),
    )
    .join(".");
}
