import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AstroInlineConfig } from "astro";
import { dependencyFolder, packageManifest } from "../../io/package-folder.ts";
import { temporaryFolder } from "../../io/temporary-folder.ts";
import type { Site } from "../../project/site.ts";
import { type Loaded, siteIntegration } from "../integration/site-integration.ts";
import { modulesOf } from "../integration/site-plugin.ts";
import { throwawayBundle } from "../integration/throwaway-bundle.ts";
import { compileError } from "./compile-error.ts";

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
    const { id, watchFiles } = error as Error & { id?: string; watchFiles?: string[] };
    // Rollup adds this to its errors. evalbook's own files are known to compile, so the fault is in the team's.
    if (!watchFiles) throw error;
    throw compileError(error as Error, id);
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
    vite: { cacheDir: join(root, "vite-cache"), logLevel: "silent", plugins: [throwawayBundle()] },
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
