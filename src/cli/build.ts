import { displayPath } from "../io/display-path.ts";
import { needNpmPackage } from "../io/package-folder.ts";
import { inputsOf } from "../project/build-inputs.ts";
import { Cache } from "../project/cache.ts";
import { RenderThreads } from "../site/build/threads.ts";
import { findBrowser } from "../site/pdf/find-browser.ts";
import { checkOutputFile, checkOutputFolder } from "../site/publish/output-folder.ts";
import { outputKind } from "../site/publish/output-kind.ts";
import { type InputOptions, inputOf } from "./input-options.ts";
import { optimiseLater } from "./late-optimising.ts";
import { loadAndTell } from "./load.ts";

type BuildOptions = InputOptions & { out: string; cache: boolean };

export async function build(typed: string[], options: BuildOptions): Promise<void> {
  optimiseLater();
  const { out } = options;
  const kind = outputKind(out);
  const isOneFile = kind !== "site";
  // First of all, since a thread takes as long to load its code as a small report takes to evaluate.
  const threads = isOneFile ? undefined : new RenderThreads();
  try {
    const [paths, flags] = await inputOf(typed, options);
    const inputs = await inputsOf(paths, flags);
    (isOneFile ? checkOutputFile : checkOutputFolder)(out, inputs);
    // Before the work, which may be long.
    if (kind === "site" || kind === "pdf")
      needNpmPackage(kind === "pdf" ? "a PDF" : "a site", "write one page with `--out report.html`");
    const browser = kind === "pdf" ? findBrowser() : undefined;
    const cache = options.cache ? new Cache() : undefined;
    const project = await loadAndTell(paths, flags, {
      cache,
      live: true,
      inEachLanguage: !isOneFile,
      onComputed: (report) => threads?.drawAhead(report),
    });
    // Only now, so that the thread draws charts while this loads.
    const { writeOneFile, writePdf, writeSite } = await import("./build-output.ts");
    const job = { project, inputs, out };
    const entry = await (browser
      ? writePdf(job, browser)
      : isOneFile
        ? writeOneFile(job)
        : writeSite(job, { cache, threads }));
    await cache?.trim();
    console.log(displayPath(entry));
  } finally {
    await threads?.close();
  }
}
