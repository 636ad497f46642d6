import { resolve } from "node:path";
import type { AstroIntegration } from "astro";
import { Watcher } from "../../io/watcher.ts";
import { DEFAULT_LANGUAGE } from "../../locales/languages.ts";
import { loadSites } from "../../project/load-site.ts";
import { loadProject, projectPaths } from "../../project/project.ts";
import { listedReports, type SiteSettings } from "../../project/site.ts";
import { type Mount, mountedLink, reportAddress } from "../../render/addresses.ts";
import { publishedReport } from "../../render/json.ts";
import type { Report } from "../../results/report.ts";
import { tellFault } from "../dev/fault-page.ts";
import { warningsOfSites } from "../mdx/site-warnings.ts";
import { collections, type ReportData } from "./collection.ts";
import { refreshOnChange } from "./refresh.ts";
import { siteIntegration } from "./site-integration.ts";
import { failingModules, type Modules, modulesOf, updateModules } from "./site-plugin.ts";

export interface Options extends SiteSettings {
  /** The folder with reports/ and content/, from the Astro project's root. The default is that root. */
  project?: string;
  /** Where the pages go, under the site's `base`. The default is "/evaluation". "/" gives evalbook the whole site. */
  prefix?: string;
}

/** Adds a project's reports, and the wiki, to an Astro site. */
export default function evalbook({
  project = ".",
  prefix = "/evaluation",
  ...settings
}: Options = {}): AstroIntegration {
  const path = prefix.replace(/^\/*/, "/").replace(/\/+$/, "");
  const watcher = new Watcher();
  let reload: () => Promise<string[]>;
  const { name, hooks } = siteIntegration(path, async ({ root, mount, pages, isDev, warn }) => {
    const folder = resolve(root, project);
    let languages = [DEFAULT_LANGUAGE];
    const load = async (onRead?: (target: string) => void): Promise<Modules> => {
      const options = { live: true, onRead, inEachLanguage: true, languages: settings.languages };
      const loaded = await loadProject(folder, {}, options);
      const sites = await loadSites(loaded, { settings });
      for (const warning of await warningsOfSites(loaded, sites, { isMounted: mount !== undefined })) warn(warning);
      const modules = await modulesOf(sites, path, mount);
      const [site] = sites;
      languages = site.languages;
      collections.set(
        root,
        listedReports(site).map((report) => dataOf(report, pages)),
      );
      return modules;
    };
    if (!isDev) return { modules: await load(), languages };
    for (const target of projectPaths(folder)) watcher.add(target);
    // A fault takes the numbers away, and leaves the host's server running.
    const loadOrFail = (): Promise<Modules> =>
      load((target) => watcher.add(target)).catch((error) => {
        collections.set(root, []);
        return failingModules(tellFault(error));
      });
    const modules = await loadOrFail();
    reload = async () => updateModules(modules, await loadOrFail());
    return { modules, languages };
  });
  return { name, hooks: { ...hooks, "astro:server:setup": (host) => refreshOnChange(host, watcher, reload) } };
}

/** Through JSON, so that it is exactly what metrics.json holds. */
function dataOf(report: Report, pages: Mount): ReportData {
  return { ...JSON.parse(JSON.stringify(publishedReport(report))), url: mountedLink(pages, reportAddress(report)) };
}
