import { resolve } from "node:path";
import { paragraph } from "../../core/messages.ts";
import type { Canvas, Sample, Study } from "../../engine/task.ts";
import { unusedSettingIn } from "../../engine/task.ts";
import type { PhotoFault } from "../../io/pictures/photos.ts";
import { encodePixels, MOST_PHOTO_BYTES, readPhoto } from "../../io/pictures/photos.ts";
import { PICTURE_ENDING, PictureFolder } from "../../io/pictures/picture-folder.ts";
import type { Locale } from "../../locales/locale.ts";
import { said } from "../../locales/phrases.ts";
import type { TableFigure } from "../../results/figure.ts";
import type { Photo, Size } from "../../results/picture.ts";
import type { Report, Warning } from "../../results/report.ts";
import { plainName } from "../../table/roles/names.ts";
import type { Column } from "../../table/table.ts";
import { cellText } from "../../table/table.ts";
import type { ReportPlan } from "../report-plan.ts";

const PHOTO_SIDE = 480;
const THUMBNAIL_SIDE = 96;
const MOST_NAMED = 3;
const PICTURE_COLUMN = /^(image|img|photo|picture|file)?(id|name|path|file|filename)?$/;

/** A table of examples, and the unit in each of its rows. */
export interface ShownUnits {
  table: TableFigure;
  sample: Sample;
  units: number[];
}

/** The folder of `images`, if the plan names one that can be read. */
export function pictureFolderOf({ folder, images }: ReportPlan): PictureFolder | undefined {
  try {
    return images === undefined ? undefined : new PictureFolder(resolve(folder, images));
  } catch {
    return undefined;
  }
}

/** Draws the worst images of each run, or gives the rows of its examples their thumbnails. */
export async function addPictures(report: Report, study: Study, shown: ShownUnits[], plan: ReportPlan): Promise<void> {
  const { gallery } = study.reporter;
  const { locale } = study;
  const words = locale.pictures;
  const folder = pictureFolderOf(plan);
  const photos = new Photos(folder);
  if (plan.images !== undefined && !folder) report.warnings.push({ code: "pictures-missing", message: words.noFolder });
  else if (folder && !shown.length) report.warnings.push(unusedSettingIn(locale, "images", words.noExamples));

  const canvas: Canvas = {
    photo: (file, size) => photos.read(file, locale.grammar.quote(file), PHOTO_SIDE, size),
    encode: encodePixels,
  };
  const sections = [...report.runs.flatMap((run) => run.sections), ...report.sections];
  for (const { table, sample, units } of shown.filter((own) => own.units.length)) {
    const section = sections.find(({ figures }) => figures.includes(table));
    if (gallery && section && table.id === "worst") {
      const drawn = await gallery(sample.units as never, units, canvas);
      const hasPhotos = drawn.pictures.some(({ photo }) => photo);
      const note = hasPhotos ? words.published : plan.images === undefined && words.withoutPhotos;
      const counts = { shown: drawn.pictures.length, total: table.examples?.total ?? 0 };
      const cut = counts.shown < counts.total && locale.evidence.cut(counts);
      section.gallery = { ...drawn, description: paragraph(drawn.description, cut, note) };
    } else if (!gallery && folder && table.examples) {
      const column = pictureColumn(sample, units, folder);
      if (!column) {
        report.warnings.push(unusedSettingIn(locale, "images", words.noColumn));
        break;
      }
      // A file's name is an id, which is not published unasked.
      const places = units.map((unit, row) => said(sample.placeOf?.(unit) ?? String(table.rows[row][0]), locale));
      const thumbnails: (string | null)[] = [];
      for (const [row, unit] of units.entries())
        thumbnails.push((await photos.read(cellText(column, unit), places[row], THUMBNAIL_SIDE))?.uri ?? null);
      if (thumbnails.some(Boolean)) table.examples.thumbnails = thumbnails;
    }
  }
  report.warnings.push(...photos.warnings(locale));
}

/** Of the columns that may name files, the one that finds the most. File names go before bare ids, which can match by chance. */
function pictureColumn(sample: Sample, units: number[], folder: PictureFolder): Column | undefined {
  const all = [...sample.ids, ...sample.columns, ...(sample.otherColumns?.() ?? [])];
  const ofFiles = all.filter((column) => units.some((unit) => PICTURE_ENDING.test(cellText(column, unit))));
  const named = all.filter(
    ({ name }) => plainName(name) && PICTURE_COLUMN.test(plainName(name)) && !/^(id|name)$/.test(plainName(name)),
  );
  const choices = [ofFiles, named, sample.ids].find((columns) => columns.length) ?? [];
  const finds = choices.map((column) => units.filter((unit) => folder.find(cellText(column, unit)).length).length);
  return choices[finds.indexOf(Math.max(...finds))];
}

/** Reads each photograph once, and remembers which could not be shown. */
class Photos {
  private readonly known = new Map<string, Photo | PhotoFault>();
  private readonly faults = new Map<PhotoFault, Set<string>>();

  constructor(private readonly folder?: PictureFolder) {}

  /** `subject` is what a warning calls the example. */
  async read(file: string, subject: string, side: number, shape?: Size): Promise<Photo | undefined> {
    if (!this.folder) return undefined;
    const photo = this.known.get(file) ?? (await readPhoto(this.folder, file, side, shape));
    this.known.set(file, photo);
    if (typeof photo !== "string") return photo;
    this.faults.set(photo, (this.faults.get(photo) ?? new Set<string>()).add(subject));
    return undefined;
  }

  warnings({ pictures: words }: Locale): Warning[] {
    return [...this.faults].map(([fault, subjects]) => {
      const more = subjects.size > MOST_NAMED ? [words.more({ count: subjects.size - MOST_NAMED })] : [];
      const examples = [...[...subjects].slice(0, MOST_NAMED), ...more];
      const message = words.faults[fault]({ examples, megabytes: MOST_PHOTO_BYTES / 1e6 });
      return { code: fault === "missing" ? "pictures-missing" : "pictures-unusable", message };
    });
  }
}
