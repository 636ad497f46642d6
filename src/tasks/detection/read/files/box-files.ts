// Which of a source's files hold boxes, and the reader that each kind gets.

import { InputError } from "../../../../core/errors.ts";
import type { InputFile, Source } from "../../../../io/input-file.ts";
import type { Overlap } from "../../scene.ts";
import { BoxList } from "../box-list.ts";
import type { Side } from "../coco.ts";
import { addClassLines, addTextLines, linesOf } from "../text-lines.ts";
import { readCocoJson } from "./coco-json.ts";

/** LabelImg and Darknet keep the names of the classes among the labels. */
function isClassList({ baseName }: InputFile): boolean {
  return /^(classes|_darknet)\.(txt|labels)$/i.test(baseName);
}

/** The files of a source that may hold boxes. A folder of labels often holds the pictures too. */
export function boxFilesOf({ files }: Source): { ending: "xml" | "txt" | "json"; files: InputFile[] } | undefined {
  for (const ending of ["xml", "txt", "json"] as const) {
    const own = files.filter((file) => file.extension === ending && !isClassList(file));
    if (own.length) return { ending, files: own };
  }
  return undefined;
}

const FILES_AT_ONCE = 32;
/** The development kit's name for one class's detections, as in comp4_det_test_cat.txt. */
const VOC_RESULTS = /^(?:comp\d.*?_)?det_(?:test|val|train|trainval)_(.+)\.txt$/;

export async function readBoxes(source: Source, side: Side, overlap: Overlap): Promise<BoxList> {
  const found = boxFilesOf(source);
  if (!found || (found.ending === "json" && found.files.length > 1)) {
    throw new InputError(
      found ? `there are ${found.files.length} JSON files here.` : "there are no boxes here.",
      "Boxes come as one file of COCO JSON, or as a folder with one .xml (VOC) or .txt file for each image.",
      { file: source.name },
    );
  }
  const label = `Reading ${source.name}`;
  const { ending, files } = found;
  if (ending === "json") {
    const size = files[0].size();
    return source.withProgress(label, size, (progress) =>
      readCocoJson(files[0], side, { overlap, onProgress: (done) => progress.update(Math.min(done, size)) }),
    );
  }
  if (side === "run" && files.every(({ baseName }) => VOC_RESULTS.test(baseName)))
    return readVocResults(source.name, files);
  const list = new BoxList(
    source.name,
    ending === "xml" ? "voc" : "text",
    !source.isFolder,
    ending === "txt" && overlap === "mask" ? "mask" : "box",
  );
  const addFile = ending === "xml" ? (await import("./voc-xml.ts")).addVocXml : addTextLines;
  await source.withProgress(label, files.length, async (progress) => {
    for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
      const batch = files.slice(start, start + FILES_AT_ONCE);
      const texts = await Promise.all(batch.map((file) => file.text()));
      for (const [index, file] of batch.entries())
        addFile(list, list.addImage({ id: imageNameOf(file), location: { file: file.name } }), texts[index], side);
      progress.update(start + batch.length);
    }
  });
  const classList = source.files.find(isClassList);
  const names = classList ? linesOf((await classList.text()).trim()) : [];
  for (const [number, name] of names.entries()) list.categories.set(String(number), name || String(number));
  return list.finish();
}

async function readVocResults(name: string, files: InputFile[]): Promise<BoxList> {
  const list = new BoxList(name, "voc");
  for (const file of files) addClassLines(list, file.baseName.replace(VOC_RESULTS, "$1"), file.name, await file.text());
  return list.finish();
}

function imageNameOf({ baseName }: InputFile): string {
  return baseName.replace(/\.(xml|txt)(\.gz)?$/i, "");
}
