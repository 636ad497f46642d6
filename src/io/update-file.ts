import { isUtf8 } from "node:buffer";
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  readFileSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { displayPath } from "./display-path.ts";
import { realPath } from "./real-path.ts";
import { allOrNothing, ifPossible, moveIn, type Step, withStaging, writeFault } from "./staging.ts";

export interface FileContent {
  path: string;
  content: string | Buffer;
}

/**
 * Writes all the files that `plan` gives, or none, and gives them back. They must lie directly in `folders`, where no
 * other evalbook writes from before `plan` is called until the end. A link is followed, and a file keeps its mode.
 */
export function writeFiles(folders: string[], plan: () => FileContent[]): Promise<FileContent[]> {
  return withStaging(folders.map(realPath), (stagingIn) => {
    const files = plan();
    const steps = new Map<string, Step>();
    for (const [index, { path, content }] of files.entries()) {
      const target = realPath(path);
      if (steps.has(target)) {
        const problem = `through a link, two different files would be written to ${displayPath(target)}.`;
        throw new InputError(problem, "Replace the link with a copy.", { file: displayPath(path) });
      }
      const staged = join(stagingIn(realPath(dirname(path))), String(index));
      // No step can fail after the last.
      steps.set(target, stage(target, content, staged, index < files.length - 1));
    }
    allOrNothing(steps.values(), "Some of the other files have been written, and could not be put back.");
    return files;
  });
}

/** Changes a text file in one step, or makes it. Says whether there was anything to change. `change` may be called twice. */
export async function updateFile(file: string, change: (text: string) => string): Promise<boolean> {
  try {
    return (await updateFiles([folderOf(file)], () => changeOf(file, change))).length > 0;
  } catch (error) {
    throw blamedOn(file, error);
  }
}

/** As `writeFiles`, but `plan` is first tried without the lock, so that files that are up to date may lie in a read-only folder. */
export async function updateFiles(folders: string[], plan: () => FileContent[]): Promise<FileContent[]> {
  return plan().length ? writeFiles(folders, plan) : [];
}

/** The folder to lock for `changeOf`. */
export function folderOf(file: string): string {
  return dirname(realPath(resolve(file)));
}

/** What to write so that a text file, which may be missing, is changed. Nothing, if it is up to date. */
export function changeOf(file: string, change: (text: string) => string): FileContent[] {
  try {
    const before = textOf(file);
    const content = change(before);
    return content === before ? [] : [{ path: realPath(resolve(file)), content }];
  } catch (error) {
    throw blamedOn(file, error);
  }
}

/** That of a file which is to be written back, and so must lose no byte. A missing file is empty. */
export function textOf(file: string): string {
  const bytes = statOfFile(file) ? readFileSync(file) : Buffer.alloc(0);
  if (!isUtf8(bytes)) throw new InputError("the file is not UTF-8 text.", "Save it as UTF-8.", { file });
  return bytes.toString();
}

function blamedOn(file: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(error.problem, error.remedy, { ...error.place, file }) : error;
}

function stage(target: string, content: string | Buffer, staged: string, mayBeUndone: boolean): Step {
  try {
    const old = statOfFile(target);
    // A rename would replace a read-only file too.
    if (old) accessSync(target, constants.W_OK);
    writeLike(old, staged, content);
    const copy = old && mayBeUndone ? `${staged}.old` : undefined;
    if (copy) writeLike(old, copy, readFileSync(target));
    return moveIn(staged, target, copy);
  } catch (error) {
    throw writeFault(error, target);
  }
}

function statOfFile(path: string): Stats | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isFile()) return stats;
  throw new InputError(`this is ${stats.isDirectory() ? "a folder" : "a device or a pipe"}.`, "Name a file.", {
    file: displayPath(path),
  });
}

/** `writeFileSync` goes on after a short write until it meets the error. The libraries for atomic writes do not. */
function writeLike(old: Stats | undefined, path: string, content: string | Buffer): void {
  writeFileSync(path, content, { mode: old?.mode, flush: true });
  if (!old) return;
  // Only root may give a file away, and some file systems have no owners or modes.
  ifPossible(() => chownSync(path, -1, old.gid));
  ifPossible(() => chownSync(path, old.uid, -1));
  ifPossible(() => chmodSync(path, old.mode));
}
