import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { HookParameters } from "astro";
import type { Watcher } from "../../io/watcher.ts";
import { LOADER_NAME } from "./collection.ts";

/** The scripts by which a page hears that it is out of date. One that is just loading needs them before the update ends. */
const VITE_CLIENT = /\/(@vite|vite\/dist)\/client\b/;
const LONGEST_ANSWER = 10_000;

/**
 * Keeps a host's `astro dev` up to date while it runs. `reload` reads the project again, and gives the ids of the modules
 * that changed.
 */
export function refreshOnChange(
  { server, refreshContent, logger }: HookParameters<"astro:server:setup">,
  watcher: Watcher,
  reload: () => Promise<string[]>,
): void {
  const closing = new AbortController();
  let updating: Promise<unknown> = Promise.resolve();
  // Otherwise a request could get the old numbers, and leave them in Astro's cache of routes.
  const answering = new Set<Promise<unknown>>();
  server.middlewares.use(({ url = "" }, response, next) => {
    if (VITE_CLIENT.test(url)) return next();
    void updating.then(() => {
      const answered = finished(response).catch(() => {});
      answering.add(answered);
      void answered.then(() => answering.delete(answered));
      next();
    });
  });

  const refreshCollection = async (): Promise<unknown> => refreshContent?.({ loaders: [LOADER_NAME] });
  async function update(): Promise<void> {
    // So could one that is under way. A host's stream of events never ends, so the wait has a limit.
    await Promise.race([Promise.all(answering), sleep(LONGEST_ANSWER, undefined, { ref: false })]);
    // As for a saved file, Vite then drops the modules, and Astro its cached routes. Astro has no call for the latter.
    for (const id of await reload()) server.watcher.emit("change", id);
    await refreshCollection();
  }
  async function follow(): Promise<void> {
    // After a change to its own settings, Astro 5 or 6 restarts without running the loaders again.
    await refreshCollection();
    for (;;) {
      await watcher.changes(closing.signal);
      updating = update().catch((error: Error) => logger.error(error.message));
      await updating;
    }
  }
  // Astro also sets up a short-lived server that does not listen.
  server.httpServer
    ?.once("listening", () => follow().catch((error: Error) => closing.signal.aborted || logger.error(error.message)))
    .once("close", () => closing.abort());
}
