import { quote } from "./wording.ts";

/** Where a fault lies: in a file, or in a key of report.yaml that the loader turns into a line. */
export type PartKind =
  "annotation" | "box" | "category" | "epoch" | "image" | "object" | "record" | "result" | "sample";

export interface SourceLocation {
  file?: string;
  line?: number;
  /** For a table without lines: its row from 1, and its sheet in a workbook. Or else its key in a JSON object. */
  row?: number;
  sheet?: string;
  key?: string;
  /** For other formats without lines. `{ sample: 3, epoch: 2 }` is "sample 3, epoch 2". */
  part?: Partial<Record<PartKind, number | string>>;
  setting?: string;
  /** What a report says in its place, where the file is named after its one row. */
  fileNumber?: number;
}

/** A fault that the user can mend. The command line prints it and exits with 2. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly problem: string,
    readonly remedy: string,
    readonly place: SourceLocation = {},
  ) {
    const where = describeLocation(place);
    super(`${where ? `${where}: ` : ""}${problem}\n  ${remedy}`);
  }
}

/** An `InputError` that names no place gets this one. */
export function placed(error: unknown, place: SourceLocation): unknown {
  const lacksPlace = error instanceof InputError && !error.place.file && !error.place.setting;
  return lacksPlace ? new InputError(error.problem, error.remedy, place) : error;
}

export function placingErrors<Result>(place: SourceLocation, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw placed(error, place);
  }
}

/** For an error message. Reports have `placeIn` and `locationInWords`. */
export function describeLocation({ file, line, row, sheet, key, part }: SourceLocation): string {
  const inTable = [
    sheet !== undefined && `sheet ${quote(sheet)}`,
    row && `row ${row}`,
    key !== undefined && `key ${quote(key)}`,
  ];
  const inParts = Object.entries(part ?? {}).map(([kind, number]) => `${kind} ${number}`);
  return [file, ...(line !== undefined ? [`line ${line}`] : part ? inParts : inTable)].filter(Boolean).join(", ");
}

const BAD_PATH = /^(ENOTDIR|ELOOP|ENAMETOOLONG|EACCES|EPERM)$/;
export const NO_ROOM = /^(ENOSPC|EDQUOT|EFBIG)$/;

/** The faults that an error stands for, or none if it is a defect in evalbook. */
export function inputErrorsIn(error: unknown): InputError[] {
  if (error instanceof AggregateError) return error.errors.flatMap(inputErrorsIn);
  const { code, path, syscall } = Object(error);
  if (syscall && path && BAD_PATH.test(code))
    return [
      new InputError(`the path cannot be opened (${code}).`, "Check the path and its read permissions.", {
        file: path,
      }),
    ];
  // A write of the user's own files has been given its path by now.
  if (syscall && NO_ROOM.test(code))
    return [
      new InputError(
        `a temporary file cannot be written (${code}).`,
        "Free some disk space, raise the limit on a file's size, or set TMPDIR to a folder with more room.",
      ),
    ];
  // By name, because Vite gives the pages a copy of this class.
  return error instanceof Error && error.name === "InputError" ? [error as InputError] : [];
}
