import type { SiteReport } from "../../project/site.ts";
import { reportSlug, runSlug, runsWithPages } from "../../render/addresses.ts";
import type { Run } from "../../results/report.ts";
import { reportsToRender } from "../context.ts";
import type { Routed } from "../edition.ts";

export type RunProps = Pick<SiteReport, "report" | "page"> & { run: Run };

export function runPaths(route: Routed): { params: { report: string; run: string }; props: RunProps }[] {
  return reportsToRender(route).flatMap(({ report, page }) =>
    runsWithPages(report).map((run) => ({
      params: { report: reportSlug(report), run: runSlug(report, run) },
      props: { report, page, run },
    })),
  );
}
