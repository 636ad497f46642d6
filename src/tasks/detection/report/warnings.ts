import { quoteList } from "../../../core/wording.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import type { Warning } from "../../../results/report.ts";
import { MOST_DETECTIONS } from "../conventions.ts";
import { VERDICT } from "../match.ts";
import { classesIn, type Summary } from "../summary.ts";
import type { Units } from "../units.ts";
import { words } from "../words.ts";

/** A detector may well see nothing on a few images. Beyond this share, it more likely never saw them. */
const MOST_UNANSWERED = 0.2;

export function warningsOf({ summary }: RunContext<Summary>): Warning[] {
  return [...overCap(summary.units), ...unansweredImages(summary.units), ...oneSidedClasses(summary)];
}

function overCap({ matches: { verdict }, scene }: Units): Warning[] {
  const images = new Set<number>();
  let cut = 0;
  for (let at = verdict.indexOf(VERDICT.overCap); at >= 0; at = verdict.indexOf(VERDICT.overCap, at + 1)) {
    images.add(scene.detections.image[at]);
    cut++;
  }
  if (!cut) return [];
  const message = words.warnings[scene.overlap === "keypoints" ? "posesCapped" : "detectionsCapped"]({
    mostDetections: MOST_DETECTIONS[scene.overlap],
    cut,
    images: images.size,
  });
  return [{ code: "detections-capped", message }];
}

function unansweredImages({ scene: { images, objects, detections } }: Units): Warning[] {
  if (!detections.image.length) return [{ code: "no-detections", message: words.warnings.noDetections }];
  const isAnswered = new Uint8Array(images.length);
  for (let at = 0; at < detections.image.length; at++) isAnswered[detections.image[at]] = 1;
  const withObjects = [...new Set(objects.image)];
  const names = withObjects.filter((image) => !isAnswered[image]).map((image) => images[image]);
  if (names.length <= MOST_UNANSWERED * withObjects.length) return [];
  const message = words.warnings.imagesWithoutDetections({ count: names.length, images: quoteList(names, 3) });
  return [{ code: "images-without-detections", message }];
}

function oneSidedClasses(summary: Summary): Warning[] {
  if (!summary.units.byScore.length) return [];
  const undetected = classesIn(summary).filter(({ units }) => !units.detections.length);
  const unfounded = summary.classes.filter(({ units, support }) => !support && units.detections.length);
  const about = (code: string, classes: Summary["classes"], say: (labels: string) => string): Warning[] =>
    classes.length ? [{ code, message: say(quoteList(classes.map(({ units }) => units.label))) }] : [];
  return [
    ...about("class-never-predicted", undetected, (labels) => words.warnings.classNeverPredicted({ labels })),
    ...about("class-not-in-truth", unfounded, (labels) => words.warnings.classNotInTruth({ labels })),
  ];
}
