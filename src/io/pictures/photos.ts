import { readFile, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Photo, Size } from "../../results/picture.ts";
import { needNpmPackage } from "../package-folder.ts";
import { pathWithin } from "../real-path.ts";
import type { PictureFolder } from "./picture-folder.ts";

export const MOST_PHOTO_BYTES = 100e6;
/** sharp goes by a file's content, and would also draw an SVG, which can name other files. */
const FORMATS = ["jpeg", "png", "webp", "gif", "tiff", "heif"];
const QUALITY = 60;

export type PhotoFault = "missing" | "ambiguous" | "outside" | "broken" | "otherShape";

/** A copy without metadata that fits in a square of `side`. It must have the proportions of `shape`, turned as its EXIF data says or as stored. */
export async function readPhoto(
  folder: PictureFolder,
  name: string,
  side: number,
  shape?: Size,
): Promise<Photo | PhotoFault> {
  const found = folder.find(name);
  if (found.length !== 1) return found.length ? "ambiguous" : "missing";
  needNpmPackage("showing photographs", "leave out `images`", { setting: "images" });
  const { default: sharp } = await import("sharp");
  try {
    const path = await realpath(join(folder.path, found[0]));
    if (pathWithin(await realpath(folder.path), path) === undefined) return "outside";
    const stats = await stat(path);
    if (!stats.isFile() || stats.size > MOST_PHOTO_BYTES) return "broken";
    const image = sharp(await readFile(path), { failOn: "error" });
    const stored = await image.metadata();
    if (!FORMATS.includes(stored.format)) return "broken";
    const isTurned = !shape || isSameShape(stored.autoOrient, shape);
    if (isTurned) image.autoOrient();
    else if (!isSameShape(stored, shape)) return "otherShape";
    const small = image.resize(side, side, { fit: "inside", withoutEnlargement: true }).webp({ quality: QUALITY });
    const { width, height } = isTurned ? stored.autoOrient : stored;
    return { uri: dataUri("webp", await small.toBuffer()), width, height };
  } catch {
    return "broken";
  }
}

/** Red, green, blue and opacity, row by row, kept exactly. */
export async function encodePixels(pixels: Uint8Array, { width, height }: Size): Promise<string> {
  const { encode } = await import("fast-png");
  return dataUri("png", encode({ width, height, data: pixels }, { zlib: { level: 9 } }));
}

/** A resized copy may be off by a rounded pixel. */
function isSameShape(photo: Size, shape: Size): boolean {
  return Math.abs(Math.log((photo.width * shape.height) / (photo.height * shape.width))) < 0.03;
}

function dataUri(format: string, bytes: Uint8Array): string {
  return `data:image/${format};base64,${Buffer.from(bytes).toString("base64")}`;
}
