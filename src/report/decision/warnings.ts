import type { Settings } from "../../core/settings.ts";
import type { Noun } from "../../core/wording.ts";
import type { Study } from "../../engine/task.ts";
import { unusedSettingIn } from "../../engine/task.ts";
import { heavyTailed, tooFewClusters } from "../../evaluate/cautions.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import type { RunResults } from "../../evaluate/results.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Warning } from "../../results/report.ts";
import { lookalikes } from "../../table/values/labels.ts";

/** Where a run's intervals may not hold. */
export function intervalWarnings(run: RunResults, unit: Noun, headline: string[], locale: Locale): Warning[] {
  const { decision: words, grammar } = locale;
  const warnings: Warning[] = [];
  const effective = tooFewClusters(run);
  const clusters = run.sampling?.clusters?.count ?? 0;
  if (effective !== undefined) {
    const message =
      effective < clusters / 2
        ? words.warnings.unevenClusters({ clusters, effective: Math.round(effective) })
        : words.warnings.fewClusters({ clusters });
    warnings.push({ code: "few-clusters", message });
  }
  const metrics = heavyTailed(run, headline).map(({ name }) => grammar.inSentence(name));
  if (metrics.length)
    warnings.push({ code: "heavy-tails", message: words.warnings.heavyTails({ metrics, units: unit.many }) });
  return warnings;
}

/** What a reader must know of how a run was matched with the baseline. */
export function pairingWarnings(before: RunResults, after: RunResults, unit: Noun, locale: Locale): Warning[] {
  const { decision: words, grammar } = locale;
  if (!after.contrast?.pairing) return [];
  const { pairing, withheld, run } = after.contrast;
  const names = { baseline: before.sample.id, run: after.sample.id, units: unit.many };
  if (pairing.lacking) {
    const message = words.warnings.incompleteRun({ ...names, size: grammar.count(pairing.lacking, unit) });
    return [{ code: "incomplete-run", message, voids: [names.run] }];
  }
  if (!pairing.partners) {
    const say = words.warnings[withheld === "test set" ? "otherTestSet" : "unpaired"];
    const obstacle = locale.statistics.unpaired[pairing.obstacle];
    return [{ code: "unpaired-comparison", message: say({ ...names, unit: unit.one, obstacle }) }];
  }
  if (!pairing.shared) return [];
  const message = words.warnings.sharedRows({
    ...names,
    size: grammar.count(run.sampleWeights.count, unit),
    count: after.sampleWeights.count,
    before: before.sampleWeights.count,
  });
  return [{ code: "compared-on-shared-rows", message }];
}

/** Runs are named as typed, so a slip of the keyboard in a column of models makes a run. */
export function lookalikeRuns({ samples, independent, locale }: Study): Warning[] {
  // An experiment says this of its arms itself.
  const alike = independent ? [] : lookalikes(samples.map(({ id }) => id)).flat();
  return alike.length
    ? [{ code: "labels-differ-in-case", message: locale.decision.warnings.runsDifferInCase({ alike }) }]
    : [];
}

export function unusedChoices(
  { independent, locale }: Study,
  { listed }: Results,
  settings: Pick<Settings, "baseline" | "candidate">,
): Warning[] {
  return (["baseline", "candidate"] as const).flatMap((key) => {
    if (settings[key] === undefined) return [];
    if (listed.length === 1) return unusedSettingIn(locale, key, locale.decision.warnings.oneRun);
    return independent && key === "baseline"
      ? unusedSettingIn(locale, key, locale.decision.warnings.controlIsBaseline)
      : [];
  });
}
