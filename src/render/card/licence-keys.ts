import { didYouMean, quote } from "../../core/wording.ts";
import type { ModelFacts } from "./author-blocks.ts";
import { HUB_LICENCES, hubLicence } from "./hub-licences.ts";
import type { StoredCard } from "./stored-cards.ts";
import type { YamlEditor } from "./yaml-editor.ts";
import { yamlText } from "./yaml-text.ts";

/**
 * Sets `license` and `license_name`, and gives the warnings. They follow the model's facts while they agree with what a
 * card last stated. Any other value is the user's, and stays.
 */
export function updateLicence(
  editor: YamlEditor,
  { about: model, file = "report.yaml" }: ModelFacts,
  cards: StoredCard[],
): string[] {
  if (!model.license) return [];
  const wanted = hubLicence(model.license);
  const { license, license_name: name, license_link: link } = editor.data();
  const stated = cards.flatMap((card) => card.fact("details", "licence") ?? []).map(hubLicence);
  const isSame = [license].flat().includes(wanted.license);
  const isOwn = !link && stated.some((last) => license === last.license && (!name || name === last.license_name));

  if (!license || isOwn) {
    editor.setKey("license", yamlText(wanted.license));
    if (isOwn && !wanted.license_name) editor.removeKey("license_name");
  } else if (!isSame) {
    return [
      `the front matter has the licence ${quote(String(license))}, and ${file} has ${quote(model.license)}. The front matter is left as it is. Change one of them, or delete \`license\` from the README.`,
    ];
  }
  if (!wanted.license_name) return [];
  if (name && !isOwn) {
    if (name === wanted.license_name || wanted.license_name === "other") return [];
    return [
      `the front matter has the \`license_name\` ${quote(String(name))}, and ${file} has ${quote(model.license)}. The front matter is left as it is. Change one of them.`,
    ];
  }
  editor.setKey("license_name", yamlText(wanted.license_name), "license");
  return [unlistedWarning(model.license, wanted.license_name)];
}

function unlistedWarning(written: string, name: string): string {
  if (name === "other")
    return "the Hub asks for the name of an `other` licence. Write that name in `model.license`, and its text in a LICENSE file.";
  const versions = HUB_LICENCES.filter((id) => id.startsWith(`${name}-`));
  const suggestion = versions.length === 1 ? `Did you mean ${quote(versions[0])}? ` : didYouMean(name, HUB_LICENCES);
  return `the Hub has no licence ${quote(written)}, so the card has \`license: other\` and \`license_name: ${name}\`. ${suggestion}The Hub asks for its text in a LICENSE file.`;
}
