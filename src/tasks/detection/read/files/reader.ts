import { InputError } from "../../../../core/errors.ts";
import type { Inputs } from "../../../../engine/definition.ts";
import type { ReadRuns } from "../../../../engine/task.ts";
import { type InputFile, SHORT_CHUNK_BYTES, type Source } from "../../../../io/input-file.ts";
import { type Phrase, phrases } from "../../../../locales/phrases.ts";
import { withoutTrainingRows } from "../../../../table/rows/training-rows.ts";
import type { Table } from "../../../../table/table.ts";
import type { DetectionSettings } from "../../conventions.ts";
import { OVERLAPS, type Overlap, type Shape } from "../../scene.ts";
import type { Units } from "../../units.ts";
import type { BoxList } from "../box-list.ts";
import type { Side } from "../coco.ts";
import { boxesOfRecords, holdsBoxRecords } from "../records.ts";
import { detectionStudy, ignoreFault, overlapOf, shapesBesideBoxes, unitsOfShapes } from "../study.ts";
import { isBoxLine, isOutlineLine, linesOf } from "../text-lines.ts";
import { boxFilesOf, readBoxes } from "./box-files.ts";

const say = phrases.detection;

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

export async function whyBoxes(source: Source): Promise<Phrase | undefined> {
  const found = boxFilesOf(source);
  if (!found) return undefined;
  if (found.ending === "xml") return /<annotation[\s>/]/.test(await found.files[0].opening()) ? say.why.voc : undefined;
  if (found.ending === "json") return isCoco(await found.files[0].opening()) ? say.why.coco : undefined;
  if (!source.isFolder) return undefined;

  const line = (await firstLine(found.files)) ?? "";
  if (isOutlineLine(line)) return say.why.outlines;
  return isBoxLine(line) ? say.why.boxes : undefined;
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

/** Images without objects have empty files, so the first line may be some files in. */
const MOST_FILES_TRIED = 200;
/** How far past one kind of shape another of the same entry may start. */
const LONGEST_ENTRY = 1_000_000;

const FIELDS_OF_SHAPES: Record<Overlap, RegExp> = {
  box: /"bbox"\s*:\s*(?!\s|null|\[\s*\])/,
  mask: /"segmentation"\s*:\s*(\{|\[\s*[^\s\]])/,
  keypoints: /"keypoints"\s*:\s*\[\s*[-\d[]/,
};

/** What the first detections of a run could be scored by, boxes first. Empty for a run without detections. */
async function offeredShapes(source: Source): Promise<Overlap[]> {
  const found = boxFilesOf(source);
  if (found?.ending === "json") return shapesInJson(found.files[0]);
  if (found?.ending !== "txt") return ["box"];
  const line = await firstLine(found.files, found.files.length);
  if (line === undefined) return [];
  return [isOutlineLine(line) ? "mask" : "box"];
}

async function firstLine(files: InputFile[], most = MOST_FILES_TRIED): Promise<string | undefined> {
  for (const file of files.slice(0, most)) {
    const line = linesOf(await file.opening()).find(Boolean);
    if (line) return line;
  }
  return undefined;
}

async function shapesInJson(file: InputFile): Promise<Overlap[]> {
  const found = new Set<Overlap>();
  let [overhang, searched] = ["", 0];
  for await (const chunk of file.chunks(SHORT_CHUNK_BYTES)) {
    const text = overhang + chunk;
    for (const overlap of OVERLAPS) if (FIELDS_OF_SHAPES[overlap].test(text.replace(CUT_FIELD, ""))) found.add(overlap);
    overhang = text.slice(-200);
    searched += found.size && chunk.length;
    if (searched > LONGEST_ENTRY) break;
  }
  return OVERLAPS.filter((overlap) => found.has(overlap));
}

/** A field whose value starts in the next chunk. */
const CUT_FIELD = /"bbox"\s*:[\s[nul]*$/;
