import { describeLocation } from "../../core/errors.ts";
import { readText } from "../../io/disk-file.ts";
import type { Project } from "../../project/project.ts";
import { editionPrefix, type PageSource, type PageWarning, type Site, sourcesOf } from "../../project/site.ts";
import { ignoredFiles } from "../../project/team/ignored-files.ts";
import { ignoredKeys } from "../../project/team/ignored-keys.ts";
import { misnamedPages } from "../../project/team/misnamed-pages.ts";
import { printable } from "../../render/terminal.ts";
import { deadLinks, type LinkOptions } from "./dead-links.ts";
import { headingsIn } from "./headings.ts";
import { blocksIn, parseMdx, unsetMaths } from "./prepare-mdx.ts";

/** Those of each language's site, without repeats. */
export async function warningsOfSites(project: Project, sites: Site[], options: LinkOptions = {}): Promise<string[]> {
  const warnings: string[] = [];
  for (const [index, edition] of [project, ...(project.others ?? [])].entries()) {
    const site = sites[index];
    const builtFolder = options.builtFolder && options.builtFolder + editionPrefix(site, site.lang);
    warnings.push(...(await siteWarnings(edition, site, { ...options, builtFolder })));
  }
  return [...new Set(warnings)];
}

/** What a team wrote that the site does not show as they probably meant it, as one line each. */
export async function siteWarnings(project: Project, site: Site, options?: LinkOptions): Promise<string[]> {
  const content = project.team?.content ?? [];
  const warnings = [
    ...(await ignoredFiles(project)),
    ...misnamedPages(content, site),
    ...(await ignoredKeys(content, site)),
    ...(await unshownProse(site)),
    ...(await unmatchedHeadings(site)),
    ...(await deadLinks(site, options)),
  ];
  for (const source of sourcesOf(site).filter(({ isBuiltIn }) => !isBuiltIn))
    warnings.push(...unsetMaths(await readText(source), source));
  return warnings.map(({ location, message }) =>
    printable([describeLocation(location), message.trim()].filter(Boolean).join(": ")),
  );
}

async function unmatchedHeadings(site: Site): Promise<PageWarning[]> {
  const countIn = async (source: PageSource): Promise<number> =>
    headingsIn(parseMdx(await readText(source), source)).size;
  const warnings: PageWarning[] = [];
  for (const source of sourcesOf(site)) {
    if (!source.original || source.isBuiltIn) continue;
    const [own, wanted] = [await countIn(source), await countIn(source.original)];
    const message = `the translation has ${own} headings and ${source.original.name} has ${wanted}, so links to its sections fail in this language. Keep the original's headings.`;
    if (own !== wanted) warnings.push({ location: { file: source.name }, message });
  }
  return warnings;
}

async function unshownProse({ reports, templates }: Site): Promise<PageWarning[]> {
  const warnings: PageWarning[] = [];
  for (const { prose, page } of reports) {
    const source = templates[page];
    if (!prose || source.isBuiltIn) continue;
    if (blocksIn(await readText(source), source).some(({ kind }) => kind === "FromTheAuthor")) continue;
    const message = `the file is not shown. Add <FromTheAuthor /> to ${source.name}, or move the text there.`;
    warnings.push({ location: { file: prose.name }, message });
  }
  return warnings;
}
