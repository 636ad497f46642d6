import { InputError } from "../../../../core/errors.ts";
import type { Inputs } from "../../../../engine/definition.ts";
import type { ReadRuns } from "../../../../engine/task.ts";
import type { Source } from "../../../../io/input-file.ts";
import { withoutTrainingRows } from "../../../../table/rows/training-rows.ts";
import type { Table } from "../../../../table/table.ts";
import type { Overlap, Shape } from "../../scene.ts";
import type { DetectionSettings } from "../../settings.ts";
import type { Units } from "../../units.ts";
import type { BoxList } from "../box-list.ts";
import type { Side } from "../coco.ts";
import { boxesOfRecords, holdsBoxRecords } from "../records.ts";
import { ignoreFault, shapesBesideBoxes, unitsOfShapes } from "../shapes-beside-boxes.ts";
import { detectionStudy, overlapOf } from "../study.ts";
import { isBoxLine, isOutlineLine } from "../text-lines.ts";
import { boxFilesOf } from "./box-files.ts";
import { firstLine, offeredShapes } from "./offered-shapes.ts";
import { readBoxes } from "./read-boxes.ts";

export async function readBoxFiles({ truth, runs, settings }: Inputs<DetectionSettings>): Promise<ReadRuns<Units>> {
  if (!truth && !(await isRecords(runs[0].source, "run"))) {
    throw new InputError(
      "detections can only be scored against the true boxes, and none are given.",
      "Name them with `truth` in report.yaml (or --truth): COCO JSON, or a folder of VOC XML or text files.",
      { file: runs[0].source.name },
    );
  }
  const offered: Overlap[][] = [];
  for (const { source } of runs) offered.push(await offeredShapes(source));
  const overlap = overlapOf(settings, offered);
  const recordsIn = async (source: Source): Promise<Table> =>
    withoutTrainingRows(await source.table(), truth ? { split: "none" } : settings.columns);
  const boxesIn = async (source: Source, side: Side): Promise<BoxList> =>
    (await isRecords(source, side))
      ? boxesOfRecords(await recordsIn(source), side, !truth)
      : readBoxes(source, side, overlap);
  const objects = await boxesIn(truth ?? runs[0].source, "truth");
  const detections = [];
  for (const { id, source } of runs) detections.push({ id, boxes: await boxesIn(source, "run") });
  const study = detectionStudy(objects, detections, settings, offered);
  const trueShapes: Partial<Record<Shape, BoxList>> = {};
  for (const [index, { source }] of runs.entries()) {
    if (!truth) study.samples[index].readings.push(...((await recordsIn(source)).readings ?? []));
    for (const shape of shapesBesideBoxes(offered[index], settings)) {
      if (!truth || !(await offeredShapes(truth)).includes(shape)) continue;
      trueShapes[shape] ??= await readBoxes(truth, "truth", shape).catch(ignoreFault);
      const [actual, detected] = [trueShapes[shape], await readBoxes(source, "run", shape).catch(ignoreFault)];
      const units = unitsOfShapes(shape, () => actual && detected && [actual, detected], settings);
      study.samples[index].units.shapes.push({ shape, units });
    }
  }
  return study;
}

export async function whyBoxes(source: Source): Promise<string | undefined> {
  const found = boxFilesOf(source);
  if (!found) return undefined;
  if (found.ending === "xml")
    return /<annotation[\s>/]/.test(await found.files[0].opening()) ? "the files are VOC XML" : undefined;
  if (found.ending === "json") return isCoco(await found.files[0].opening()) ? "the files are COCO JSON" : undefined;
  if (!source.isFolder) return undefined;

  const line = (await firstLine(found.files)) ?? "";
  if (isOutlineLine(line)) return "the folder holds text files of outlines";
  return isBoxLine(line) ? "the folder holds text files of boxes" : undefined;
}

async function isRecords(source: Source, side: Side): Promise<boolean> {
  const [file] = source.files;
  const isText = !source.isFolder && /^(jsonl?|ndjson|csv)$/.test(file.extension);
  const mayBe = file.extension === "parquet" || (isText && /boxes"?\s*[:,\n]/.test(await file.opening()));
  return mayBe && (side === "truth" || holdsBoxRecords(await source.table()));
}

function isCoco(opening: string): boolean {
  const hasBoxes =
    /"(bbox|keypoints)"\s*:\s*\[|"segmentation"\s*:\s*[[{]/.test(opening) && /"(image|category)_id"\s*:/.test(opening);
  // Spans of text are annotations too.
  const hasLists = /"(images|annotations)"\s*:\s*\[\s*\{/.test(opening) && !/"(start\w*|begin)"\s*:/.test(opening);
  return hasBoxes || (/^\s*\{/.test(opening) && hasLists);
}
