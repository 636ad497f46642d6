import { pInWords } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { capitalise } from "../../../core/wording.ts";
import { experiment as words } from "../../../locales/en/experiment.ts";
import type { TableFigure } from "../../../results/figure.ts";
import type { Section, Working } from "../../../results/report.ts";
import { termWith } from "../../../results/working.ts";
import { isMismatch, MISMATCH_LEVEL } from "../split.ts";
import type { Split } from "../units.ts";
export function splitSection(split: Split): Section {
  const { arms, counted, observed, expected, isStated, pValue } = split;
  const own = words.split;
  const units = counted.many;
  const text = paragraph(
    own[isStated ? "stated" : "equal"]({ units, p: pInWords(pValue) }),
    own[isMismatch(split) ? "mismatch" : "sound"]({ level: MISMATCH_LEVEL, units }),
  );
  const working: Working = {
    id: "split",
    name: own.name,
    symbol: "\\chi^2",
    formula: "sum((observed - expected)^2 / expected)",
    format: "quantity",
    meaning: own.meaning({ degrees: arms.length - 1 }),
    terms: {
      observed: termWith("O", own.observed({ units }), observed, "count"),
      expected: termWith("E", own.expected, expected, "count"),
    },
  };
  const table: TableFigure = {
    kind: "table",
    id: "split",
    title: own.table({ units: capitalise(units) }),
    description: own.description,
    columns: [
      { title: words.changes.arm },
      { title: own.found, format: "count" },
      { title: own.intended, format: "count" },
    ],
    rows: arms.map((arm, index) => [arm, observed[index], expected[index]]),
  };
  const place = isMismatch(split) ? "main" : "method";
  return { id: "split", title: own.title, place, text: [text], formulas: [], workings: [working], figures: [table] };
}
