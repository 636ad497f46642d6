import { on } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { PACKAGE_FOLDER } from "../../io/package-folder.ts";
import type { Site } from "../../project/site.ts";
import { reportSlug } from "../../render/addresses.ts";
import type { Report } from "../../results/report.ts";
import type { Scene, SiteFile } from "./render.ts";

const MOST_THREADS = 8;
/** A further thread takes about as long to warm up as to render this many reports. */
const SCENES_A_THREAD = 3;
/** A thread has its next scene at hand, so that it does not wait while this one writes files or renders the wiki. */
const SCENES_AT_HAND = 2;
/** Drawing is slower than evaluating, and a report that waits takes memory. */
const MOST_WAITING = 10;
/** Vega makes much short-lived garbage, which is cheaper to collect in a larger nursery. */
const LIMITS = { maxYoungGenerationSizeMb: 192 };

/** A report to draw the charts of until the first number of `stop` is set, or a scene to render. */
export type Task = { report: Report; stop: Int32Array } | { scene: Scene };

/** Threads that render reports. The first starts at once, and draws charts while the reports are evaluated. */
export class RenderThreads {
  private readonly threads = availableParallelism() > 1 ? [new Thread()] : [];
  private readonly stop = new Int32Array(new SharedArrayBuffer(4));
  /** By the report's slug. */
  private readonly drawn = new Map<string | undefined, Site["renderedCharts"]>();

  drawAhead(report: Report): void {
    if (this.threads[0]?.unanswered >= MOST_WAITING) return;
    this.threads[0]?.ask<Site["renderedCharts"]>({ report, stop: this.stop }).then(
      (charts) => this.drawn.set(reportSlug(report), charts),
      // `render` meets a failed thread again.
      () => {},
    );
  }

  /** A scene that `take` is not given is left to the caller. */
  async render<Job extends { scene: Scene }>(
    jobs: Job[],
    take: (job: Job, files: SiteFile[]) => Promise<void>,
  ): Promise<void> {
    Atomics.store(this.stop, 0, 1);
    const count = Math.min(availableParallelism(), MOST_THREADS, Math.floor(jobs.length / SCENES_A_THREAD));
    while (count > 1 && this.threads.length < count) this.threads.push(new Thread());
    const queue = jobs.values();
    const keepBusy = async (thread: Thread): Promise<void> => {
      for (const job of queue) {
        const { report, site } = job.scene;
        const scene = { ...job.scene, site: { ...site, renderedCharts: this.drawn.get(report) } };
        this.drawn.delete(report);
        const files = await thread.ask<SiteFile[]>({ scene });
        if (!files) return;
        await take(job, files);
      }
    };
    await Promise.all(Array.from({ length: SCENES_AT_HAND }, () => this.threads.map(keepBusy)).flat());
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }
}

/** It answers in the order in which it is asked. */
class Thread {
  readonly worker = new Worker(join(PACKAGE_FOLDER, "dist/cli/report-worker.js"), { resourceLimits: LIMITS });
  unanswered = 0;
  private readonly answers = on(this.worker, "message");
  private last?: Promise<IteratorResult<unknown[]>>;

  /** Nothing, if the task failed. If the thread did, this and every later question is rejected. */
  async ask<Answer>(task: Task): Promise<Answer | undefined> {
    this.worker.postMessage(task);
    this.unanswered++;
    this.last = Promise.resolve(this.last).then(() => this.answers.next());
    const { value } = await this.last;
    this.unanswered--;
    return value[0];
  }
}
