import { paragraph } from "../../../core/messages.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import { en } from "../../../locales/en/index.ts";
import type { Finding, Run } from "../../../results/report.ts";
import { weakestClass } from "../../shared/weakest-class.ts";
import type { Summary } from "../summary.ts";
import { classesIn } from "../summary.ts";
import { words } from "../words.ts";
import { costliestError } from "./errors.ts";

/** One percentage point of mAP. */
const NOTABLE_COST = 0.01;

export function findingsOf({ summary, run }: RunContext<Summary>): Finding[] {
  if (!classesIn(summary).length) return [];
  return [...weakClass(run), ...errorType(summary, run), ...smallObjects(run)];
}

function weakClass({ classes }: Run): Finding[] {
  const found = weakestClass(en, classes, "ap");
  if (!found) return [];
  const { weakest, value, average, severity, caution } = found;
  const text = paragraph(
    words.findings.weakestClass({ label: weakest.label, objects: weakest.support, value, average }),
    caution,
  );
  return [{ code: "weakest-class", text, severity, section: "map" }];
}

function errorType(summary: Summary, run: Run): Finding[] {
  const { cost, text } = costliestError(summary, run);
  return cost < NOTABLE_COST
    ? []
    : [{ code: "costliest-error", text, severity: Math.min(0.6, 0.35 + cost), section: "errors" }];
}

function smallObjects({ metrics: { map_small: small, map_large: large } }: Run): Finding[] {
  if (!small?.interval || !large?.interval || small.interval[1] >= large.interval[0]) return [];
  const text = words.findings.smallObjects({ small: small.value ?? 0, large: large.value ?? 0 });
  return [{ code: "small-objects", text, severity: 0.5, section: "sizes" }];
}
