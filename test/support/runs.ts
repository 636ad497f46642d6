import { reportOf } from "./files.ts";

/** A run that gets its first `wrong` rows wrong. */
export const csv = (wrong, count = 200) =>
  ["id,y_true,y_pred", ...Array.from({ length: count }, (_, id) => [id, id % 2, (id + Number(id < wrong)) % 2])].join(
    "\n",
  );

/** The report on these tables, by run, that accuracy decides. */
export const reportWith = (runs, yaml = "") =>
  reportOf({
    "report.yaml": `primary: accuracy\nruns: {${Object.keys(runs).map((id) => `${id}: ${id}.csv`)}}\n${yaml}`,
    ...Object.fromEntries(Object.entries(runs).map(([id, text]) => [`${id}.csv`, text])),
  });
