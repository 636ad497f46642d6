// The worst images: their pictures, and what is wrong on each.
import type { Canvas } from "../../engine/task.ts";
import type { Locale } from "../../locales/locale.ts";
import { fitted, type Gallery, type Picture, type PicturePanel, type Size } from "../../results/picture.ts";
import { sum } from "../../stats/sums.ts";
import { pooledCells } from "./summary.ts";
import { type ImageMasks, type Units, VOID } from "./units.ts";

type Words = Locale["segmentation"];

const MOST_PICTURES = 4;
const SIDE = 360;
/** Okabe and Ito's colours come first, which colour-blind readers can tell apart. Red is kept for wrong pixels. */
const COLOURS = [
  "#56b4e9",
  "#e69f00",
  "#009e73",
  "#8f86d8",
  "#f0e442",
  "#cc79a7",
  "#0072b2",
  "#9c6b30",
  "#a6d854",
  "#7fe0d4",
  "#6a3d9a",
  "#ffc9b0",
  "#3f6b1f",
  "#c9c2f5",
  "#8c2d5c",
  "#f5f0d0",
];
const [OTHERS, WRONG] = ["#8a919a", "#ff3b30"];

/** An image's classes on the grid of its picture, row by row. */
interface Sampled {
  image: number;
  size: Size;
  grid: Size;
  actual: Int16Array;
  predicted: Int16Array;
}

export async function segmentationGallery(
  units: Units,
  worst: number[],
  canvas: Canvas,
  words: Words,
): Promise<Gallery> {
  const say = words.pictures;
  const sampled: Sampled[] = [];
  for (const image of worst.slice(0, MOST_PICTURES)) {
    const masks = await units.images[image].reread?.();
    if (masks) sampled.push({ image, ...sample(masks) });
  }
  const present = commonestFirst(sampled);
  // Few classes keep their colours from run to run.
  const isFew = units.labels.length <= COLOURS.length;
  const coloured = present.slice(0, COLOURS.length).sort((first, second) => first - second);
  const colours = new Map(coloured.map((label, place) => [label, COLOURS[isFew ? label : place]]));
  const colourOf = (label: number): string | undefined => (label === VOID ? undefined : (colours.get(label) ?? OTHERS));

  const pictures: Picture[] = [];
  for (const { image, size, grid, actual, predicted } of sampled) {
    const { name } = units.images[image];
    const panel = async (title: string, colourAt: (pixel: number) => string | undefined): Promise<PicturePanel> => ({
      title,
      overlay: await canvas.encode(painted(actual.length, colourAt), grid),
    });
    pictures.push({
      ...grid,
      name,
      caption: say.caption({ miou: units.imageScores[image], wrong: mistakesOn(units, image, words).share }),
      photo: (await canvas.photo(name, size))?.uri,
      panels: [
        await panel(say.truth, (pixel) => colourOf(actual[pixel])),
        await panel(say.prediction, (pixel) => colourOf(predicted[pixel])),
        await panel(say.difference, (pixel) =>
          actual[pixel] === VOID || actual[pixel] === predicted[pixel] ? undefined : WRONG,
        ),
      ],
    });
  }
  const legend = [
    ...[...colours].map(([label, colour]) => ({ name: units.labels[label], colour })),
    ...(present.length > colours.size ? [{ name: say.others, colour: OTHERS }] : []),
    { name: say.wrong, colour: WRONG },
  ];
  return { title: say.title, description: say.description, legend, pictures };
}

function sample({ truth, prediction, classOf }: ImageMasks): Omit<Sampled, "image"> {
  const size = { width: truth.width, height: truth.height };
  const grid = fitted(size, Math.min(SIDE, Math.max(size.width, size.height)));
  const nearest = (cell: number, side: keyof Size): number => Math.floor(((cell + 0.5) * size[side]) / grid[side]);
  const [actual, predicted] = [truth, prediction].map(({ pixels }, side) =>
    new Int16Array(grid.width * grid.height).map((_, cell) =>
      classOf[side](
        pixels[nearest(Math.floor(cell / grid.width), "height") * size.width + nearest(cell % grid.width, "width")],
      ),
    ),
  );
  return { size, grid, actual, predicted };
}

function commonestFirst(sampled: Sampled[]): number[] {
  const counts = new Map<number, number>();
  for (const { actual, predicted } of sampled)
    for (const labels of [actual, predicted])
      for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  counts.delete(VOID);
  return [...counts].sort((first, second) => second[1] - first[1]).map(([label]) => label);
}

function painted(count: number, colourAt: (pixel: number) => string | undefined): Uint8Array {
  const pixels = new DataView(new ArrayBuffer(4 * count));
  for (let pixel = 0; pixel < count; pixel++) {
    const colour = colourAt(pixel);
    if (colour) pixels.setUint32(4 * pixel, Number.parseInt(colour.slice(1), 16) * 256 + 255);
  }
  return new Uint8Array(pixels.buffer);
}

/** The share of an image's labelled pixels that are wrong, and its commonest confusion. */
export function mistakesOn(
  { images, labels }: Units,
  image: number,
  say: Words,
): { share: number; truth?: string; prediction?: string } {
  const cells = pooledCells([images[image]]).filter(({ actual }) => actual !== VOID);
  const mistakes = cells
    .filter(({ actual, predicted }) => actual !== predicted)
    .sort((first, second) => second.weight - first.weight);
  const [wrong, all] = [mistakes, cells].map((list) => sum(list.map(({ weight }) => weight)));
  const [commonest] = mistakes;
  return {
    share: wrong / all,
    ...(commonest && { truth: labels[commonest.actual], prediction: labels[commonest.predicted] ?? say.void }),
  };
}
