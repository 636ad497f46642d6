import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { quote } from "../../../core/wording.ts";
import type { Inputs } from "../../../engine/definition.ts";
import { refuseKeptColumns } from "../../../engine/kept-columns.ts";
import type { ReadRuns } from "../../../engine/task.ts";
import type { Phrase } from "../../../locales/phrases.ts";
import type { Fact, Warning } from "../../../results/report.ts";
import type { Units } from "../units.ts";
import { IMAGES } from "../units.ts";
import { countMasks } from "./count-masks.ts";
import { describeUnpaired, type Pairing, pairMasks } from "./pair-masks.ts";
import { type MaskRun, segmentationStudy } from "./study.ts";

export async function readMaskStudy({ truth, runs, settings }: Inputs): Promise<ReadRuns<Units>> {
  if (!truth) {
    throw new InputError(
      "masks need a truth to be compared with.",
      "Name the true mask, or the folder of them, with `truth` in report.yaml (or --truth).",
      { file: runs[0].source.name },
    );
  }
  refuseKeptColumns(settings, "masks", IMAGES);
  const pairings = runs.map(({ source }) => pairMasks(truth, source));
  const incomplete = pairings.findIndex(({ withoutPrediction }) => withoutPrediction.length);
  if (settings.missing !== "skip" && incomplete >= 0) {
    throw new InputError(
      `${describeUnpaired(pairings[incomplete].withoutPrediction, "truth", "prediction")}.`,
      "Add the predictions, or leave these images out with `missing: skip` in report.yaml, which can make the model look better than it is.",
      { file: runs[incomplete].source.name },
    );
  }
  const counted: MaskRun[] = [];
  for (const [index, { id, source }] of runs.entries()) {
    const why = truth.isFolder || source.isFolder ? "paired by file name" : "one file each";
    counted.push({
      id,
      images: await countMasks(pairings[index].pairs, source),
      readings: [{ subject: "masks", source: `${quote(source.name)} against ${quote(truth.name)}`, why }],
      warnings: unpairedWarnings(pairings[index]),
    });
  }
  const study = segmentationStudy(counted, settings);
  return { ...study, facts: [...study.facts, ...leftOutFacts(pairings)] };
}

function unpairedWarnings({ withoutPrediction, withoutTruth }: Pairing): Warning<Phrase>[] {
  const about = (code: string, names: string[], kind: string, lacking: string): Warning<Phrase>[] => {
    const message = `${describeUnpaired(names, kind, lacking)} and ${names.length === 1 ? "is" : "are"} left out.`;
    return names.length ? [{ code, message }] : [];
  };
  return [
    ...about("truth-without-prediction", withoutPrediction, "truth", "prediction"),
    ...about("prediction-without-truth", withoutTruth, "predicted", "truth"),
  ];
}

function leftOutFacts(pairings: Pairing[]): Fact<Phrase>[] {
  const counts = pairings.map(({ withoutPrediction }) => withoutPrediction.length);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const range = [...new Set([fewest, most])].map((count) => formatNumber(count, "count")).join(" to ");
  const all = formatNumber(pairings[0].pairs.length + counts[0], "count");
  return most ? [{ name: "Left out", value: `${range} of ${all} truth masks, which have no prediction` }] : [];
}
