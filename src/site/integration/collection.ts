// How the integration hands its reports to the loader.
import type { Report } from "../../results/report.ts";

export const LOADER_NAME = "evalbook";

/** A report as its metrics.json has it. */
export interface ReportData extends Report {
  /** The address of its page, with the site's `base`. */
  url: string;
}

declare global {
  var evalbookCollections: Map<string, ReportData[]> | undefined;
}

globalThis.evalbookCollections ??= new Map();

/** By the root of each Astro project. It is global because Vite gives the loader a copy of this module of its own. */
export const collections = globalThis.evalbookCollections;
