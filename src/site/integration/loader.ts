import { fileURLToPath } from "node:url";
import { InputError } from "../../core/errors.ts";
import { collections, LOADER_NAME } from "./collection.ts";

export type { ReportData } from "./collection.ts";

/** The part of Astro's context that is used. The types of evalbook's own Astro would not fit a host's later one. */
interface LoaderContext {
  config: { root: URL };
  store: { clear(): void; set(entry: Entry): unknown };
  parseData(entry: Entry): Promise<Entry["data"]>;
}

interface Entry {
  id: string;
  data: Record<string, unknown>;
}

/** The reports of the site's evalbook integration as a content collection, each under its id. */
export function reportsLoader(): { name: string; load(context: LoaderContext): Promise<void> } {
  return {
    name: LOADER_NAME,
    async load({ config, store, parseData }) {
      // Astro keeps the store between runs, and a fault below must not leave old numbers in it.
      store.clear();
      const reports = collections.get(fileURLToPath(config.root));
      if (!reports) {
        throw new InputError(
          "reportsLoader() takes its reports from the evalbook integration, which this site lacks.",
          'Add evalbook() from "evalbook/astro" to `integrations` in the Astro config.',
        );
      }
      for (const { ...data } of reports) store.set({ id: data.id, data: await parseData({ id: data.id, data }) });
    },
  };
}
