// What a run's page points out: its findings, and then its warnings.

import { paragraph } from "../../../core/messages.ts";
import type { TaskFinding } from "../../../engine/task.ts";
import type { Finding, Warning } from "../../../results/report.ts";
import { unitsAmong } from "../../shared/finding-units.ts";
import { weakestClass } from "../../shared/weakest-class.ts";
import { MOST_DETECTIONS } from "../conventions.ts";
import { imagesWithError } from "../error-types.ts";
import { VERDICT } from "../match.ts";
import { type ClassSummary, type Context, classesIn } from "../summary.ts";
import { costliestError } from "./errors.ts";

/** One percentage point of mAP. */
const NOTABLE_COST = 0.01;
/** A detector may well see nothing on a few images. Beyond this share, it more likely never saw them. */
const MOST_UNANSWERED = 0.2;
const MOST_NAMED = 3;

export function weakClass({ summary, run, locale }: Context): TaskFinding[] {
  const found = weakestClass(locale, run.classes, "ap");
  if (!found) return [];
  const { weakest, value, average, severity, caution } = found;
  const text = paragraph(
    locale.detection.findings.weakestClass({ label: weakest.label, objects: weakest.support, value, average }),
    caution,
  );
  const index = summary.units.scene.classes.indexOf(weakest.label);
  const images = imagesWithError(summary.units, (_, label) => label === index);
  const units = unitsAmong(images, locale.evidence.titles.imagesOfClass(weakest));
  return [
    { code: "weakest-class", text, severity, section: "map", formula: { metric: "ap", class: weakest.label }, units },
  ];
}

export function costlyErrors(context: Context): TaskFinding[] {
  if (!classesIn(context.summary).length) return [];
  const { cost, text, type } = costliestError(context);
  if (cost < NOTABLE_COST) return [];
  const images = imagesWithError(context.summary.units, (verdict) => verdict === type.verdict);
  const units = unitsAmong(images, context.locale.evidence.titles.imagesOfError(type));
  return [{ code: "costliest-error", text, severity: Math.min(0.6, 0.35 + cost), section: "errors", units }];
}

export function smallObjects({ run, locale }: Context): Finding[] {
  const { map_small: small, map_large: large } = run.metrics;
  if (!small?.interval || !large?.interval || small.interval[1] >= large.interval[0]) return [];
  const text = locale.detection.findings.smallObjects({ small: small.value ?? 0, large: large.value ?? 0 });
  return [{ code: "small-objects", text, severity: 0.5, section: "sizes" }];
}

export function overCap({ summary, locale }: Context): Warning[] {
  const { scene, matches } = summary.units;
  const { verdict } = matches;
  const images = new Set<number>();
  let cut = 0;
  for (let at = verdict.indexOf(VERDICT.overCap); at >= 0; at = verdict.indexOf(VERDICT.overCap, at + 1)) {
    images.add(scene.detections.image[at]);
    cut++;
  }
  if (!cut) return [];
  const say = locale.detection.warnings[scene.overlap === "keypoints" ? "posesCapped" : "detectionsCapped"];
  const message = say({ mostDetections: MOST_DETECTIONS[scene.overlap], cut, images: images.size });
  return [{ code: "detections-capped", message }];
}

export function unansweredImages({ summary, locale }: Context): Warning[] {
  const say = locale.detection.warnings;
  const { images, objects, detections } = summary.units.scene;
  if (!detections.image.length) return [{ code: "no-detections", message: say.noDetections }];
  const isAnswered = new Uint8Array(images.length);
  for (let at = 0; at < detections.image.length; at++) isAnswered[detections.image[at]] = 1;
  const withObjects = [...new Set(objects.image)];
  const names = withObjects.filter((image) => !isAnswered[image]).map((image) => images[image]);
  if (names.length <= MOST_UNANSWERED * withObjects.length) return [];
  const message = say.imagesWithoutDetections({ count: names.length, images: locale.grammar.quote(names, MOST_NAMED) });
  return [{ code: "images-without-detections", message }];
}

export function oneSidedClasses({ summary, locale }: Context): Warning[] {
  if (!summary.units.byScore.length) return [];
  const say = locale.detection.warnings;
  const undetected = classesIn(summary).filter(({ units }) => !units.detections.length);
  const unfounded = summary.classes.filter(({ units, support }) => !support && units.detections.length);
  const about = (code: string, classes: ClassSummary[], text: typeof say.classNotInTruth): Warning[] =>
    classes.length ? [{ code, message: text({ labels: classes.map(({ units }) => units.label) }) }] : [];
  return [
    ...about("class-never-predicted", undetected, say.classNeverPredicted),
    ...about("class-not-in-truth", unfounded, say.classNotInTruth),
  ];
}
