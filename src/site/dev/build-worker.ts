// Builds the site that it is sent into a folder, and answers with the text of any fault.
import { cpSync } from "node:fs";
import type { Site } from "../../project/site.ts";
import { faultText } from "../../render/terminal.ts";
import { buildSite } from "../build/build-site.ts";

process.once("message", async ({ sites, folder }: { sites: Site[]; folder: string }) => {
  try {
    cpSync(await buildSite(sites), folder, { recursive: true });
    process.exit(0);
  } catch (error) {
    process.send?.(faultText(error), () => process.exit(1));
  }
});
