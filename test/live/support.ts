import { join } from "node:path";
import { en } from "../../src/locales/en/index.ts";
import { loadProject } from "../../src/project/project.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { panelOf } from "../../src/tasks/registry.ts";
import { folderWith } from "../support/files.ts";

/** The run of a project with one report, as a site's build has it. */
export async function builtRun(table, settings = "", content = {}) {
  const project = folderWith({
    "reports/one/report.yaml": `runs: {model: run.csv}\n${settings}`,
    "reports/one/run.csv": table,
    ...content,
  });
  return (await loadProject(join(project, "reports/one"), {}, { live: true })).reports[0].report.runs[0];
}

/** A panel from its data as a page carries it, which is JSON. */
export function panelIn(run, id) {
  const live = JSON.parse(JSON.stringify(run.live.find((own) => own.id === id)));
  return { live, ...panelOf(id === "k" ? "ranking" : "classification", live, en) };
}

export function tableOf(head, count, line) {
  const random = seededRandom(7);
  return `${head}\n${Array.from({ length: count }, (_, row) => line(random, row)).join("\n")}\n`;
}

/** Rows whose truth is 1 with the chance that a uniform number gives. `write` makes that number a score. */
export function scored(count, write = (chance) => chance.toFixed(4)) {
  return tableOf("y_true,score", count, (random) => {
    const chance = random();
    return `${Number(random() < chance)},${write(chance)}`;
  });
}
