import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { needNpmPackage } from "../io/package-folder.ts";
import { Watcher } from "../io/watcher.ts";
import { Cache } from "../project/cache.ts";
import { loadSites } from "../project/load-site.ts";
import { locate } from "../project/locate.ts";
import { type Project, projectPaths } from "../project/project.ts";
import { PAGE_FILE, PROSE_FILE, pageSourceOf } from "../project/templates.ts";
import { pagesOf } from "../site/dev/pages.ts";
import { DevServer } from "../site/dev/server.ts";
import { warningsOfSites } from "../site/mdx/site-warnings.ts";
import { type InputOptions, inputOf } from "./input-options.ts";
import { loadAndTell } from "./load.ts";

export async function dev(typed: string[], options: InputOptions & { port: number; cache: boolean }): Promise<void> {
  needNpmPackage("`dev`", "write one page with `build --out report.html`");
  const [paths, flags] = await inputOf(typed, options);
  const { root, yamlPath } = locate(paths, flags);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(0));
  const server = new DevServer();
  const url = await server.listen(options.port);
  const cache = options.cache ? new Cache() : undefined;
  const watcher = new Watcher();
  const watch = (target: string): void => watcher.add(target);
  if (root !== undefined) projectPaths(root).forEach(watch);
  if (yamlPath) [PAGE_FILE, PROSE_FILE].map((name) => join(dirname(yamlPath), name)).forEach(watch);
  else if (root === undefined) for (const path of paths) watch(resolve(path));

  let project: Project | undefined;
  const update = (): Promise<void> =>
    server.show(async () => {
      project ??= await loadAndTell(paths, flags, { cache, live: true, onRead: watch, inEachLanguage: true });
      const sites = await loadSites(project, { usePrebuiltWiki: true });
      for (const warning of await warningsOfSites(project, sites)) console.error(`warning: ${warning}`);
      return pagesOf(sites, watch);
    });
  // An edit to a report's prose or page changes no number, so its files need not be read again.
  const isEditedProse = (file: string): boolean =>
    existsSync(file) &&
    !!project?.reports.some(({ report, prose, folder }) =>
      [prose, pageSourceOf(report.task, folder, root).path].includes(file),
    );

  await update();
  await cache?.trim();
  console.log(url);
  for (;;) {
    const changed = await watcher.changes();
    if (!changed.every(isEditedProse)) project = undefined;

    await update();
  }
}
