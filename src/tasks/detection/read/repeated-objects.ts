import { describeLocation } from "../../../core/errors.ts";
import type { Phrase } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { Groups } from "../../../stats/groups.ts";
import { extent } from "../../../stats/sums.ts";
import { rowsWhere } from "../../../table/table.ts";
import type { Objects } from "../scene.ts";
import { selectObjects } from "../select.ts";
import { words } from "../words.ts";
import type { BoxList } from "./box-list.ts";

/** Finds objects that the truth lists twice. YOLO labels lose the repeat, as in Ultralytics. Others keep it, as in pycocotools. */
export function checkRepeatedObjects(
  objects: Objects,
  truth: BoxList,
  isYolo: boolean,
): { objects: Objects; warnings: Warning<Phrase>[] } {
  const { image, label, xywh, masks, poses } = objects;
  const onImage = new Groups(image, Math.max(0, extent(image)[1] + 1));
  const repeats = new Set<number>();
  for (const own of new Set(image)) {
    const seen = new Set<string>();
    for (const box of onImage.of(own)) {
      const key = `${label[box]} ${xywh[4 * box]} ${xywh[4 * box + 1]} ${xywh[4 * box + 2]} ${xywh[4 * box + 3]} ${masks?.[box] ?? poses?.[box]}`;
      if (seen.has(key)) repeats.add(box);
      seen.add(key);
    }
  }
  if (!repeats.size) return { objects, warnings: [] };
  const [first] = repeats;
  const say = isYolo ? words.warnings.repeatedObjectsDropped : words.warnings.repeatedObjectsKept;
  const message = say({ repeats: repeats.size, location: describeLocation(truth.locationOf(first)) });
  const kept = rowsWhere(image.length, (box) => !isYolo || !repeats.has(box));
  return { objects: selectObjects(objects, kept), warnings: [{ code: "repeated-objects", message }] };
}
