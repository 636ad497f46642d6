// Before each of the files that share a process, and one copy of src/.
import "./load-sources.mjs";

(await import("../../src/cli/late-optimising.ts")).optimiseLater();
// The plugins of the last project that was loaded stay in use.
await (await import("../../src/project/plugins.ts")).usePluginsOf();
