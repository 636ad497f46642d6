import { createHash } from "node:crypto";
import { once } from "node:events";
import { withoutSecrets } from "../core/run-names.ts";
import { hashFiles } from "../io/hash-files.ts";
import type { Source } from "../io/input-file.ts";
import { refuseLfsPointers } from "../io/lfs-pointer.ts";
import { packageManifest } from "../io/package-folder.ts";
import { Sources } from "../io/source.ts";
import { BYTES_WORTH_A_THREAD, threadCalled } from "../io/threads.ts";
import type { InputDigest, Provenance } from "../results/about.ts";
import { sum } from "../stats/sums.ts";
import type { ReportPlan } from "./report-plan.ts";

/** Sources that hash each file while it is being read. */
export class RecordedSources extends Sources {
  private readonly digests = new Map<Source, Promise<InputDigest | undefined>>();
  private readonly names = new Map<string, string>();
  private readonly stopped = new AbortController();

  override async open(written: string, setting: string): Promise<Source> {
    const source = await super.open(written, setting);
    await refuseLfsPointers(source.files);
    this.names.set(written, source.name);
    // A file that cannot be read is the reader's to complain of.
    if (!this.digests.has(source))
      this.digests.set(
        source,
        digestOf(source, this.stopped.signal).catch(() => undefined),
      );
    return source;
  }

  /** Lets a refusal end the program without waiting for a large file. */
  stop(): void {
    this.stopped.abort();
  }

  async provenance({ runs, truth, training, attributes, classes, settings }: ReportPlan): Promise<Provenance> {
    const nameOf = (written?: string): string | undefined => written && this.names.get(written);
    const stated = Object.entries({
      runs: runs.map(({ id, file, columns }) => ({ id, file: nameOf(file), columns })),
      truth: nameOf(truth),
      training: nameOf(training),
      attributes: nameOf(attributes),
      classes: typeof classes === "string" ? nameOf(classes) : classes,
      ...settings,
      control: settings.control && withoutSecrets(settings.control),
    });
    return {
      version: packageManifest().version,
      inputs: (await Promise.all(this.digests.values())).filter((digest) => digest !== undefined),
      settings: Object.fromEntries(stated.filter(([, value]) => value !== undefined)),
    };
  }
}

async function digestOf(source: Source, signal: AbortSignal): Promise<InputDigest> {
  const { name, isFolder } = source;
  const files = [...source.files, ...source.companions];
  const bytes = sum(files.map((file) => file.size()));
  const paths = files.map(({ path }) => path);
  const hashes = bytes < BYTES_WORTH_A_THREAD ? hashFiles(paths) : await hashOnThread(paths, signal);
  if (!isFolder && files.length === 1) return { name, bytes, sha256: hashes[0] };
  const listing = files.map((file, index) => `${hashes[index]}  ${file.name}\n`).join("");
  return { name, bytes, sha256: createHash("sha256").update(listing).digest("hex"), files: files.length };
}

async function hashOnThread(filesToHash: string[], signal: AbortSignal): Promise<string[]> {
  const thread = threadCalled("hash-worker", { filesToHash });
  try {
    return (await once(thread, "message", { signal }))[0];
  } catch {
    // The cache is keyed by these hashes, so a thread that cannot start must not lose them.
    signal.throwIfAborted();
    return hashFiles(filesToHash);
  } finally {
    void thread.terminate();
  }
}
