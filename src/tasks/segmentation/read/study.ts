import { formatNumber } from "../../../core/format.ts";
import type { Settings } from "../../../core/settings.ts";
import type { ReadRuns, Sample } from "../../../engine/task.ts";
import type { InputFile } from "../../../io/input-file.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Fact, Reading, Warning } from "../../../results/report.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { type Image, type ImageMasks, type Units, unitsOf } from "../units.ts";
import {
  type Legend,
  legendOf,
  refuseOffByOne,
  refuseOtherPalette,
  shifted,
  voidLabelOf,
  withOffset,
} from "./legend.ts";
import type { ImageCounts } from "./pixel-counts.ts";

export interface MaskRun {
  id: string;
  /** From `countPixels`. */
  images: ImageCounts[];
  readings?: Reading<Phrase>[];
  warnings?: Warning<Phrase>[];
}

export function segmentationStudy(counted: MaskRun[], settings: Settings): ReadRuns<Units> {
  const runs = counted.map((run) => ({ ...run, images: withOffset(run.images, settings) }));
  const legend = legendOf(
    runs.map(({ images }) => images),
    settings,
  );
  const samples = runs.map(({ id, images, readings = [], warnings = [] }): Sample<Units> => {
    refuseOffByOne(images, settings);
    refuseOtherPalette(images, settings);
    const names = images.map(({ name }) => name);
    return {
      id,
      units: unitsOf(
        legend,
        images.map((image) => inClasses(image, legend, settings)),
      ),
      size: images.length,
      ids: [columnOf("image", names, (row) => ({ file: images[row].prediction.file }))],
      columns: [],
      readings: [...readings, legend.reading],
      warnings,
    };
  });
  return {
    samples,
    facts: factsOf(legend),
    warnings: [],
  };
}

function inClasses(
  { name, truth, prediction, pixels, files }: ImageCounts,
  { classOf }: Legend,
  { categoryOffset = 0, ignore }: Settings,
): Image {
  const reread = async ([actual, predicted]: InputFile[]): Promise<ImageMasks> => ({
    truth: await actual.mask(),
    prediction: await predicted.mask(),
    classOf: [
      classOf,
      categoryOffset ? (value): number => classOf(shifted(value, categoryOffset, voidLabelOf(ignore))) : classOf,
    ],
  });
  return {
    name,
    actual: Int16Array.from(truth.values, classOf),
    predicted: Int16Array.from(prediction.values, classOf),
    pixels,
    reread: files && ((): Promise<ImageMasks> => reread(files)),
  };
}

function factsOf({ labels }: Legend): Fact<Phrase>[] {
  const listed = labels.length <= 6 ? phrases.engine.series({ items: labels }) : formatNumber(labels.length, "count");
  const say = phrases.segmentation.facts;
  return [
    { name: phrases.engine.task, value: say.task },
    { name: say.classes, value: labels.length ? listed : say.noClasses },
  ];
}
