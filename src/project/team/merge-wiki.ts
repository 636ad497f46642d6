import { InputError } from "../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import { namesMetric } from "../../formula/metric.ts";
import { leadingRun, type Report } from "../../results/report.ts";
import { pageKinds } from "../../tasks/registry.ts";
import type { Site, TeamNote, WikiPage } from "../site.ts";
import { TEMPLATES } from "../templates.ts";
import { namesUsedBy, refuseClash } from "./check-names.ts";
import type { Team } from "./team.ts";
import type { ContentFile } from "./wiki-pages.ts";

const OWN_ADDRESS = /^((reports|assets|pagefind)(\/.*)?|metrics|glossary|search)$/;

/** The built-in wiki with a team's files over it: each is a new page, a replacement or a note. */
export function mergeWiki(
  builtIn: ContentFile[],
  team: Team,
  { reports, examples }: Record<"reports" | "examples", Report[]>,
): Pick<Site, "pages" | "notes" | "welcome"> {
  const pages = new Map(builtIn.map((file) => [file.slug, pageOf(file)]));
  const notes: TeamNote[] = [];
  for (const file of team.content.filter(({ slug }) => slug !== "index")) {
    const { slug, name, task, source, frontMatter } = file;
    checkAddress(file, team.content);
    const original = pages.get(slug);
    const defined = team.definitions.metrics.find(({ location }) => location.file === (source.original ?? source).name);
    const explained = [...reports, ...examples]
      .filter((report) => slug === `metrics/${report.task}/${name}`)
      .flatMap(({ definitions }) => definitions)
      .find((metric) => namesMetric(name, metric) && pages.has(`metrics/${task}/${metric.page}`));
    if (defined) {
      refuseClash(defined, [...namesUsedBy(examples, defined.task as string), ...(original ? [name] : [])]);
      const users = reports.filter(
        (report) => report.task === task && report.definitions.some(({ id }) => id === name),
      );
      const user = users.find((report) => leadingRun(report).metrics[name]?.value) ?? users[0];
      const report = source.report ?? user?.id;
      pages.set(slug, { ...pageOf(file), source: { ...source, report }, metric: defined.metric });
    } else if (task && (original ? !(frontMatter.replace ?? frontMatter.title !== undefined) : explained)) {
      const page = original ? slug : `metrics/${task}/${explained?.page}`;
      const { title, owner, status, tags } = frontMatter;
      notes.push({ task, subject: name, page, source, title, owner, status, tags });
    } else {
      pages.set(slug, pageOf(file, original));
    }
  }
  return { pages: [...pages.values()], notes, welcome: team.content.find(({ slug }) => slug === "index")?.source };
}

function pageOf({ slug, name, task, source, frontMatter }: ContentFile, replaced?: WikiPage): WikiPage {
  const {
    title = replaced?.title ?? name,
    summary,
    aliases = replaced?.aliases ?? [],
    order = replaced?.order,
    owner,
    status,
    tags,
  } = frontMatter;
  return { slug, source, task, title, summary, aliases, order, owner, status, tags, isReplacement: replaced && true };
}

function checkAddress({ slug, name, source }: ContentFile, all: ContentFile[]): void {
  const refuse = (problem: string): never => {
    throw new InputError(problem, "Rename the file, or move it to content/guides/.", { file: source.name });
  };
  if (OWN_ADDRESS.test(slug)) refuse(`the address /${slug}/ belongs to evalbook.`);
  if (/[#?%\\]/.test(slug)) refuse(`${quote(slug)} cannot be an address, since it holds #, ?, % or \\.`);
  const meantTask = slug === `${TEMPLATES}/${name}` && didYouMean(name, pageKinds());
  if (meantTask)
    throw new InputError(
      `a template is named after its task, and there is no task ${quote(name)}.`,
      `${meantTask}Choose from ${quoteList(pageKinds(), pageKinds().length)}.`,
      { file: source.name },
    );
  const twin = all.find((other) => other.slug === slug && other.source !== source);
  if (twin) refuse(`${twin.source.name} has the same address.`);
}
