import type { Role } from "../../core/settings.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Column } from "../table.ts";
import { hasFractions } from "../values/numbers.ts";
import type { Roles } from "./roles.ts";
import type { Tool } from "./tools.ts";
import { columnPredictedBy } from "./truth-by-values.ts";
import { holdsLabelsOf } from "./unnamed-truth.ts";

/** Gives the roles that the user left open to the columns where the tool writes them. */
export function claimAsWritten(
  { name, roles, truthFor, truthPrecedes, classScores }: Tool,
  truth: Roles,
  run: Roles,
): void {
  const why = phrases.tables.why.toolWritesIt({ tool: name });
  const matching = (pattern?: RegExp): Column[] => run.free().filter((column) => pattern?.test(column.name));
  const claim = (role: Role): void => run.claimOnly(role, matching(roles[role]), why);
  claim("prediction");
  if (truth === run) {
    claim("truth");
    run.claimChosen("id");
    if (!run.isSettled("id")) run.claim("id", matching(roles.id), why);
  }
  // The scores of a table with several models belong to the tool's prediction only.
  const [prediction] = run.all("prediction");
  if (prediction && !roles.prediction?.test(prediction.name)) return;
  const truthColumn = prediction && truthFor && truth.named(truthFor(prediction.name));
  if (truthColumn) truth.claimOnly("truth", [truthColumn], phrases.tables.why.toolNamesPrediction({ tool: name }));
  if (prediction && truthPrecedes && truth === run) claimColumnBefore(prediction, run, why);
  if (!run.all("confidence").length) claim("score");
  if (prediction && !run.isSettled("score") && !matching(classScores).length)
    run.claimOnly("confidence", matching(roles.confidence), phrases.tables.why.toolWritesConfidence({ tool: name }));
}

/** Output on unlabelled rows has a feature there instead, so the values must fit the prediction too. */
function claimColumnBefore(prediction: Column, roles: Roles, why: Phrase): void {
  const { columns } = roles.table;
  const before = columns[columns.indexOf(prediction) - 1];
  // Any 0/1 feature fits a 0/1 prediction, so there a usual name counts for more.
  const fits = hasFractions(prediction)
    ? before === columnPredictedBy(roles, prediction)
    : roles.free().includes(before) && !roles.usual("truth").length && holdsLabelsOf(before, prediction);
  if (before && fits) roles.claimOnly("truth", [before], why);
}

/** Where a tool marks its own columns, the one without the mark is the truth. */
export function claimOnlyOtherColumn({ name, ownColumns }: Tool, roles: Roles): void {
  const others = ownColumns ? roles.free().filter((column) => !ownColumns.test(column.name)) : [];
  if (others.length === 1) roles.claimOnly("truth", others, phrases.tables.why.notAddedByTool({ tool: name }));
}
