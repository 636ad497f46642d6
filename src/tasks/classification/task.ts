import { ROWS } from "../../core/wording.ts";
import type { Task } from "../../engine/task.ts";
import { gather } from "../../stats/groups.ts";
import { majorityBaseline } from "./majority.ts";
import { classMeasures, headline, runMeasures } from "./measures.ts";
import { lossesOf } from "./mistakes/losses.ts";
import { type Summary, summarise } from "./summary.ts";
import { isBinary, selectRows, type Units } from "./units.ts";

export const classificationTask: Task<Units, Summary> = {
  id: "classification",
  unit: ROWS,
  summarise,
  select: selectRows,
  measures: runMeasures,
  classes: ({ classes, units }) =>
    classes.map((own) => ({
      label: own.label,
      support: own.support,
      measures: classMeasures(units, own.index),
      summary: own,
    })),
  headline,
  primary: (units) => (isBinary(units) ? ["roc_auc", "f1", "f1_macro"] : ["f1_macro"]),
  classHeadline: ["tp", "fp", "fn", "precision", "recall", "f1", "roc_auc", "average_precision"],
  losses: lossesOf,
  trueClasses({ cells, cellOf, labels, isMultiLabel }) {
    const ofCells = Uint32Array.from(cells, ({ actual }) => actual[0]);
    return isMultiLabel ? undefined : { classOf: gather(ofCells, cellOf), count: labels.length };
  },
  dummyBaseline: majorityBaseline,
};
