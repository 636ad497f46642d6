/** Rows of a long table. `passed` gives each model's number of passed questions on each data set, which are its first. */
export function longTable(passed, sizes = { small: 100, middle: 200, large: 2000 }) {
  const rows = Object.entries(passed).flatMap(([model, counts]) =>
    Object.entries(counts).flatMap(([name, count]) =>
      Array.from({ length: sizes[name] }, (_, id) => `${model},${name},${id},${Number(id < count)}\n`),
    ),
  );
  return `model,benchmark,question_id,correct\n${rows.join("")}`;
}

export const BASE = { small: 50, middle: 120, large: 1400 };
/** It is better on the largest data set alone, and so on all the questions pooled. */
export const TUNED = { small: 30, middle: 70, large: 1560 };

export function suiteFiles(passed = { base: BASE, tuned: TUNED }, yaml = "", sizes = undefined) {
  return {
    "report.yaml": `runs: {all: all.csv}\ncolumns: {dataset: benchmark}\n${yaml}`,
    "all.csv": longTable(passed, sizes),
  };
}

const table = (header, cells) => `${header}\n${Array.from({ length: 60 }, (_, row) => `${cells(row)}\n`).join("")}`;

/** A report's folder, with a run for each of `sizes`: the number of wrong rows, or the size of every error. */
export function member(name, task, sizes, yaml = "") {
  const tableOf = {
    classes: (wrong) => table("y_true,y_pred", (row) => ["abc"[row % 3], "abc"[(row + Number(row < wrong)) % 3]]),
    prices: (error) => table("y_true,y_pred", (row) => [row + 0.5, row + 0.5 + error * Math.sin(row)]),
  }[task];
  const runs = Object.keys(sizes).map((run) => `${run}: ${run}.csv`);
  return {
    [`${name}/report.yaml`]: `runs: {${runs.join(", ")}}\n${yaml}`,
    ...Object.fromEntries(Object.entries(sizes).map(([run, size]) => [`${name}/${run}.csv`, tableOf(size)])),
  };
}

/** A project of these files under reports/, and of a file in models/ for each of `models`, given as id: front matter. */
export function projectFiles(reports, models = {}) {
  return Object.fromEntries([
    ...Object.entries(reports).map(([path, text]) => [`reports/${path}`, text]),
    ...Object.entries(models).map(([id, yaml]) => [`models/${id}.mdx`, yaml && `---\n${yaml}\n---\n`]),
  ]);
}
