import { oncePer } from "../../core/lazy.ts";
import type { Locale } from "../../locales/locale.ts";
import { gather } from "../../stats/groups.ts";
import { COCO_RECALLS } from "./conventions.ts";
import { Curve } from "./curve.ts";
import { VERDICT } from "./match.ts";
import type { Overlap } from "./scene.ts";
import { classesIn, mean, type Summary } from "./summary.ts";
import type { Units } from "./units.ts";

export interface ErrorType {
  /** A missed object has no detection, and so no verdict. */
  verdict?: number;
  name: string;
  meaning: string;
}

/** The six error types of TIDE (Bolya et al., 2020). */
export function errorTypes({ errorTypes: say, measures }: Locale["detection"], overlap: Overlap): ErrorType[] {
  const measure = measures[overlap];
  return [
    { verdict: VERDICT.wrongClass, name: say.wrongClass, meaning: say.wrongClassMeaning },
    { verdict: VERDICT.poorBox, name: say.poorFit[overlap], meaning: say.poorFitMeaning({ measure }) },
    { verdict: VERDICT.both, name: say.bothWrong, meaning: say.bothWrongMeaning[overlap] },
    { verdict: VERDICT.duplicate, name: say.duplicate, meaning: say.duplicateMeaning },
    { verdict: VERDICT.background, name: say.background, meaning: say.backgroundMeaning({ measure }) },
    { name: say.missed, meaning: say.missedMeaning },
  ];
}

export interface ErrorCost {
  count: number;
  /** mAP at IoU 0.5 with all errors of this type mended, and no others. */
  mended: number;
}

/** The detections from the highest score down. */
interface Lineup {
  verdict: Uint8Array;
  label: Uint32Array;
  weight: Float64Array;
  /** The class of the object that the detection would find if it were mended, or −1. */
  finds: Int32Array;
}

/** One for each of `types`, for a summary whose truth has objects. */
export function errorCosts(summary: Summary, types: ErrorType[]): ErrorCost[] {
  const { units, weights } = summary;
  const { scene, matches, byScore } = units;
  const { finds, isCovered } = claims(units);
  const lineup: Lineup = {
    verdict: gather(matches.verdict, byScore),
    label: gather(scene.detections.label, byScore),
    weight: gather(weights, gather(scene.detections.image, byScore)),
    finds,
  };
  const missed = new Float64Array(scene.classes.length);
  const covered = new Float64Array(scene.classes.length);
  scene.objects.label.forEach((label, object) => {
    if (matches.countsIn[object]) (isCovered[object] ? covered : missed)[label] += weights[scene.objects.image[object]];
  });
  const classes = classesIn(summary).map((own) => own.units.index);
  const sizes = new Uint32Array(scene.classes.length);
  for (const label of scene.objects.label) sizes[label]++;
  const curves = Array.from(sizes, (size) => new Curve(size));

  return types.map(({ verdict }) => {
    const count = traceMended(lineup, verdict, curves);
    const isMissed = verdict === undefined;
    const scores = classes.flatMap((label) => {
      const objects = covered[label] + (isMissed ? 0 : missed[label]);
      return objects ? [curves[label].toEnvelope().sumAt(COCO_RECALLS, objects) / COCO_RECALLS.length] : [];
    });
    const missedCount = missed.reduce((total, own) => total + own, 0);
    // If every object was missed, mending that leaves nothing to get wrong.
    return { count: isMissed ? missedCount : count, mended: scores.length ? mean(scores) : 1 };
  });
}

/** The images with an error that passes a test of its verdict and its class. A wrong class counts for both classes. */
export function imagesWithError(
  units: Units,
  test: (verdict: number | undefined, label: number) => boolean,
): Set<number> {
  const { objects, detections } = units.scene;
  const { verdict, target, countsIn } = units.matches;
  const images = new Set<number>();
  let latest = -1;
  for (let at = 0; at < verdict.length; at++) {
    // An image's detections mostly stand together.
    if (detections.image[at] === latest) continue;
    const own = verdict[at];
    if (own === VERDICT.overCap || own === VERDICT.ignored || own === VERDICT.hit) continue;
    if (test(own, detections.label[at]) || (own === VERDICT.wrongClass && test(own, objects.label[target[at]]))) {
      latest = detections.image[at];
      images.add(latest);
    }
  }
  claims(units).isCovered.forEach((isCovered, object) => {
    if (!isCovered && countsIn[object] && test(undefined, objects.label[object])) images.add(objects.image[object]);
  });
  return images;
}

const claims = oncePer(findClaims);

/** An object that no hit found goes to the highest-scoring wrong class or poor box on it. */
function findClaims({ scene: { objects }, matches: { verdict, target }, byScore }: Units): {
  finds: Int32Array;
  isCovered: Uint8Array;
} {
  const isCovered = new Uint8Array(objects.label.length);
  for (let detection = 0; detection < verdict.length; detection++)
    if (verdict[detection] === VERDICT.hit) isCovered[target[detection]] = 1;
  const finds = new Int32Array(byScore.length).fill(-1);
  for (let index = 0; index < byScore.length; index++) {
    const own = verdict[byScore[index]];
    if (own !== VERDICT.wrongClass && own !== VERDICT.poorBox) continue;
    const object = target[byScore[index]];
    if (!isCovered[object]) finds[index] = objects.label[object];
    isCovered[object] = 1;
  }
  return { finds, isCovered };
}

/** Draws each class's curve with the errors of one verdict turned into hits or removed, and gives their number. */
function traceMended({ verdict, label, weight, finds }: Lineup, mended: number | undefined, curves: Curve[]): number {
  const seen = new Float64Array(curves.length);
  for (const curve of curves) curve.size = 0;
  let count = 0;
  for (let index = 0; index < verdict.length; index++) {
    const own = verdict[index];
    if (own === VERDICT.overCap || own === VERDICT.ignored || !weight[index]) continue;
    const isMended = own === mended;
    if (isMended) count += weight[index];
    const into = isMended ? finds[index] : label[index];
    if (into < 0) continue;
    seen[into] += weight[index];
    if (isMended || own === VERDICT.hit) curves[into].add(curves[into].total + weight[index], seen[into]);
  }
  return count;
}
