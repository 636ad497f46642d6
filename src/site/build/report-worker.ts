import { on } from "node:events";
import { parentPort } from "node:worker_threads";
import { localeFor } from "../../locales/locale-for.ts";
import { versionOf } from "../../locales/parallel.ts";
import type { Site } from "../../project/site.ts";
import { chartSvg } from "../../render/charts/svg.ts";
import { chartKey } from "../../render/page-data.ts";
import type { Report } from "../../results/report.ts";
import { shownCharts } from "../live/placement.ts";
import { renderFiles } from "./render.ts";
import type { Task } from "./threads.ts";

/** Of a report in several languages at once, those in the first. */
async function drawnCharts(report: Report, stop: Int32Array): Promise<Site["renderedCharts"]> {
  const locale = localeFor(versionOf(report.lang, 0));
  const charts: Site["renderedCharts"] = {};
  for (const shown of shownCharts(report, locale)) {
    if (Atomics.load(stop, 0)) break;
    const figure = versionOf(shown, 0);
    charts[chartKey(figure, locale)] = await chartSvg(figure, locale);
  }
  return charts;
}

async function serve(port: NonNullable<typeof parentPort>): Promise<void> {
  for await (const [task] of on(port, "message") as AsyncIterable<[Task]>) {
    const answer = "scene" in task ? renderFiles(task.scene) : drawnCharts(task.report, task.stop);
    // An error would lose its kind on the way. The main thread renders that scene itself, and so meets it again.
    port.postMessage(await answer.catch(() => undefined));
  }
}

if (parentPort) await serve(parentPort);
