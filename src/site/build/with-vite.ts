import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AstroInlineConfig } from "astro";
import { InputError } from "../../core/errors.ts";
import { displayPath } from "../../io/display-path.ts";
import { dependencyFolder, packageManifest } from "../../io/package-folder.ts";
import { temporaryFolder } from "../../io/temporary-folder.ts";
import type { Site } from "../../project/site.ts";
import { type Loaded, siteIntegration } from "../integration/site-integration.ts";
import { modulesOf } from "../integration/site-plugin.ts";

/** Builds a site with Astro's whole toolchain, adds the files in `readyFolder`, and gives the temporary result. */
export async function buildWithVite(sites: Site[], readyFolder: string): Promise<string> {
  const config = {
    ...temporaryProject({ modules: await modulesOf(sites), languages: sites[0].languages }),
    publicDir: readyFolder,
  };
  const home = process.cwd();
  try {
    // Astro puts part of its work under the current folder, whatever the root is.
    process.chdir(config.root);
    const { build } = await import("astro");
    await build(config);
    return config.outDir;
  } catch (error) {
    process.chdir(home);
    const { id, message, watchFiles } = error as Error & { id?: string; watchFiles?: string[] };
    // Rollup adds this to its errors. evalbook's own files are known to compile, so the fault is in the team's.
    if (!watchFiles) throw error;
    throw new InputError(
      `a page cannot be compiled: ${message.split("\n")[0].replace(/\.$/, "")}.`,
      "Check what it imports, from the page's folder. In a table, write \\| for a bar that does not end a cell.",
      { file: id && displayPath(id) },
    );
  } finally {
    process.chdir(home);
  }
}

/** An Astro project that holds nothing but these modules. Astro empties its output, so it never sees the user's. */
function temporaryProject(loaded: Loaded): AstroInlineConfig & { root: string; outDir: string } {
  const root = temporaryFolder();
  linkDependencies(root);
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  return {
    root,
    configFile: false,
    logLevel: "silent",
    outDir: join(root, "built"),
    cacheDir: join(root, "cache"),
    integrations: [siteIntegration("", async () => loaded)],
    vite: { cacheDir: join(root, "vite-cache"), logLevel: "silent" },
  };
}

/** The built pages import these from the root, wherever the package manager put them. */
function linkDependencies(root: string): void {
  writeFileSync(join(root, "package.json"), '{"type": "module"}');
  for (const name of Object.keys(packageManifest().dependencies)) {
    const link = join(root, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(dependencyFolder(name), link, "junction");
  }
}
