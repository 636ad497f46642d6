import { normal, seededRandom } from "../../src/stats/random.ts";

/** A table of these rows, with the first row's keys as its header. */
export function csvOf(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join()).join("\n");
}

/** Scored rows for each month of 2025 that `months` lists. A month may set `gap`, `shift`, `size` and `blank`. */
export function scoredMonths(months, seed = 1) {
  const random = seededRandom(seed);
  return months.flatMap(({ gap = 2, shift = 0, size = 300, blank = () => false }, month) =>
    Array.from({ length: size }, (_, row) => {
      const label = Number(random() < 0.3);
      const score = 1 / (1 + Math.exp(1 - gap * label - shift - normal(random)));
      const at = new Date(Date.UTC(2025, month, 1 + (row % 28))).toJSON().slice(0, 10);
      return { at, y_true: blank(label, score, row) ? "" : label, y_score: score };
    }),
  );
}

export function timedProject(rows, yaml = "") {
  return { "report.yaml": `runs: {m: run.csv}\ncolumns: {time: at}\n${yaml}`, "run.csv": csvOf(rows) };
}

export const UNLABELLED = { blank: () => true };
