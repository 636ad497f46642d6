import { XMLParser, XMLValidator } from "fast-xml-parser";
import { InputError, type SourceLocation } from "../../../../core/errors.ts";
import { quote } from "../../../../core/wording.ts";
import { parseNumber } from "../../../../table/values/numbers.ts";
import { DIFFICULT } from "../../scene.ts";
import type { BoxList } from "../box-list.ts";
import type { Side } from "../coco.ts";

const SHAPE =
  "VOC XML is one <annotation> an image. Each <object> in it has a <name>, and a <bndbox> with <xmin>, <ymin>, <xmax> and <ymax>.";
const FLAGS = new Map([
  ["", 0],
  ["0", 0],
  ["false", 0],
  ["unspecified", 0],
  ["1", DIFFICULT],
  ["true", DIFFICULT],
]);

const parser = new XMLParser({ parseTagValue: false, htmlEntities: true, isArray: (name) => name === "object" });

/** Adds one image's file. The <part>s of an object, such as a person's hands, are not objects. */
export function addVocXml(list: BoxList, image: number, text: string, side: Side): void {
  const entry = list.images[image];
  const annotation = annotationIn(text, entry.location);
  entry.width = Number(child(child(annotation, "size"), "width"));
  entry.height = Number(child(child(annotation, "size"), "height"));
  for (const [index, object] of ((child(annotation, "object") ?? []) as unknown[]).entries()) {
    const location = { ...entry.location, part: { object: index + 1 } };
    const name = child(object, "name");
    if (typeof name !== "string" || !name) throw new InputError("the object needs one <name>.", SHAPE, location);
    const corners = ["xmin", "ymin", "xmax", "ymax"].map((tag) =>
      numberIn(child(object, "bndbox"), tag, SHAPE, location),
    );
    const flag = FLAGS.get(String(child(object, "difficult") ?? "").toLowerCase());
    if (flag === undefined) throw new InputError("<difficult> is neither 0 nor 1.", "Correct it.", location);
    const scoreTag = child(object, "confidence") === undefined ? "score" : "confidence";
    const remedy = "A detection needs a <score> or <confidence>. Check that the truth and the run are not swapped.";
    const score = side === "run" ? numberIn(object, scoreTag, remedy, location) : Number.NaN;
    list.add(image, name, corners, score, flag, index + 1);
  }
}

function annotationIn(text: string, location: SourceLocation): unknown {
  const verdict = XMLValidator.validate(text.trimStart());
  if (verdict !== true)
    throw new InputError(`the file is not valid XML: ${verdict.err.msg}`, SHAPE, {
      ...location,
      line: verdict.err.line,
    });
  let annotation: unknown;
  try {
    annotation = child(parser.parse(text), "annotation");
  } catch (error) {
    throw new InputError(`the XML cannot be read (${(error as Error).message}).`, SHAPE, location);
  }
  if (annotation === undefined || Array.isArray(annotation))
    throw new InputError("the file is not one <annotation>.", SHAPE, location);
  return annotation;
}

function child(element: unknown, tag: string): unknown {
  return typeof element === "object" ? (element as Record<string, unknown> | null)?.[tag] : undefined;
}

function numberIn(element: unknown, tag: string, remedy: string, location: SourceLocation): number {
  const text = child(element, tag);
  const number = typeof text === "string" ? parseNumber(text) : undefined;
  if (number !== undefined && Number.isFinite(number)) return number;
  const problem =
    typeof text === "string"
      ? `<${tag}> holds ${quote(text)}, which is not a number.`
      : `the object needs one <${tag}>.`;
  throw new InputError(problem, remedy, location);
}
