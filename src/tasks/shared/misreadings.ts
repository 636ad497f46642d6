import type { Study } from "../../engine/task.ts";
import type { Warning } from "../../results/report.ts";
import { words } from "./messages.ts";

/** A run's warning that its numbers measure a fault in its files, which no setting mends. `voidMisreadRuns` names the run. */
export function misreading(code: string, message: string): Warning {
  return { code, message, voids: [] };
}

/** Moves each run's misreadings to the study, where they leave that run without a verdict. */
export function voidMisreadRuns<Own extends Study>(study: Own): Own {
  for (const sample of study.samples) {
    const { id, warnings } = sample;
    for (const { code, message } of warnings.filter(({ voids }) => voids)) {
      const named = study.samples.length > 1 ? words.warnings.ofRun({ run: id, message }) : message;
      study.warnings.push({ code, message: named, voids: [id] });
    }
    sample.warnings = warnings.filter(({ voids }) => !voids);
  }
  return study;
}
