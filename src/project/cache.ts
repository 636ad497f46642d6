import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { deserialize, serialize } from "node:v8";
import { constants, gunzip, gzip } from "node:zlib";
import { lazy } from "../core/lazy.ts";
import { PACKAGE_FOLDER } from "../io/package-folder.ts";

const MOST_BYTES = 500e6;
const ZLIB = { level: constants.Z_BEST_SPEED, chunkSize: 1 << 19 };
/** An entry, or one that a stopped build left half written. Nothing else in the folder is ever removed. */
const OWN_FILE = /^[\da-f]{64}\.gz(\.[\da-f-]+)?$/;

/** Results of earlier builds. It only ever saves time: an entry that cannot be read or written is computed again. */
export class Cache {
  readonly folder: string;

  constructor(folder = process.env.EVALBOOK_CACHE || defaultFolder()) {
    this.folder = resolve(folder);
  }

  async read<Value>(key: string): Promise<Value | undefined> {
    try {
      // gzip's checksum tells a damaged entry, and the key within tells one that stands under another's name.
      const entry = deserialize(await promisify(gunzip)(await readFile(this.pathOf(key)), ZLIB));
      await utimes(this.pathOf(key), new Date(), new Date()).catch(() => {});
      return entry.key === key ? entry.value : undefined;
    } catch {
      return undefined;
    }
  }

  async write(key: string, value: unknown): Promise<void> {
    const packed = await promisify(gzip)(serialize({ key, value }), ZLIB);
    const staged = `${this.pathOf(key)}.${randomUUID()}`;
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(staged, packed, { mode: 0o600 });
      await rename(staged, this.pathOf(key));
    } catch {
      await rm(staged).catch(() => {});
    }
  }

  /** Keeps the entries that were used last, as many as fit. */
  async trim(room = MOST_BYTES): Promise<void> {
    const names = (await readdir(this.folder).catch(() => [])).filter((name) => OWN_FILE.test(name));
    const entries = await Promise.all(
      names
        .map((name) => join(this.folder, name))
        .map((path) =>
          stat(path).then(
            (stats) => ({ path, ...stats }),
            () => [],
          ),
        ),
    );
    for (const { path, size } of entries.flat().sort((first, second) => second.mtimeMs - first.mtimeMs)) {
      room -= size;
      if (room < 0) await rm(path).catch(() => {});
    }
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.gz`);
  }
}

/** The name of whatever this evalbook makes from these inputs, which must be plain JSON. */
export function keyOf(inputs: unknown): string {
  return createHash("sha256").update(ownCode()).update(JSON.stringify(inputs)).digest("hex");
}

/** A version number would miss a change between releases. The command's bundle holds its libraries too. */
const ownCode = lazy(() => {
  const compiled = readdirSync(join(PACKAGE_FOLDER, "dist/cli"))
    .filter((name) => name.endsWith(".js"))
    .map((name) => join(PACKAGE_FOLDER, "dist/cli", name));
  const hash = createHash("sha256").update(JSON.stringify([process.versions, process.arch]));
  for (const path of [join(PACKAGE_FOLDER, "package.json"), ...compiled.sort()]) hash.update(readFileSync(path));
  return hash.digest("hex");
});

function defaultFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "evalbook");
}
