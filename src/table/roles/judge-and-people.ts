// Columns whose names say that they hold a judge's scores, or people's scores of the same answers.
import { phrases } from "../../locales/phrases.ts";
import type { Column } from "../table.ts";
import { isZeroOrOne } from "../values/labels.ts";
import { isNumeric } from "../values/numbers.ts";
import { wordsIn } from "./names.ts";
import type { Roles } from "./roles.ts";
import { holdsLabelsOf } from "./unnamed-truth.ts";

const PEOPLE = /^(humans?|people|experts?|人工(评分|打分|得分)?)$/;
const JUDGE = /^(judge|llm|autorater|grader|(chat)?gpt\w*|claude|gemini|(裁判|模型)(评分|打分))$/;
const RATING = /^(scores?|ratings?|grades?|stars)$|评分|打分|得分/;
const LABEL = /^(labels?|verdicts?|pass(ed)?|correct)$/;
/** They may stand beside those words, as in `mean_human_score` and `gpt-4o judge`. */
const ASIDE = /^(mean|avg|average|overall|eval|as|a|\d+o?)$/;

function isNamedFor(who: RegExp, name: string): boolean {
  const words = wordsIn(name).filter(Boolean);
  const fits = (word: string): boolean => [who, RATING, LABEL, ASIDE].some((own) => own.test(word));
  return words.some((word) => who.test(word)) && words.every(fits);
}

export interface PeopleAndJudge {
  people: Column;
  judge: Column;
}

/** The one column of people's scores, and the one of a judge's. Those that hold these two roles already count too. */
export function peopleAndJudge(
  roles: Roles,
  [ofPeople, ofJudge] = ["truth", "prediction"],
): PeopleAndJudge | undefined {
  const onlyOne = (who: RegExp, role: string): Column | undefined => {
    const found = (roles.all(role).length ? roles.all(role) : roles.free()).filter(({ name }) => isNamedFor(who, name));
    return found.length === 1 ? found[0] : undefined;
  };
  const [people, judge] = [onlyOne(PEOPLE, ofPeople), onlyOne(JUDGE, ofJudge)];
  if (!people || !judge) return undefined;
  // Such columns may also hold their names, or their answers in free text.
  const areScores = [people, judge].every((column) => isNumeric(column) || isZeroOrOne(column));
  return areScores || holdsLabelsOf(people, judge) ? { people, judge } : undefined;
}

/** The judge is then what is evaluated, and people's scores are the truth. */
export function claimPeopleAndJudge(roles: Roles): void {
  const found = peopleAndJudge(roles);
  if (!found || roles.all("score").length) return;
  roles.claimOnly("truth", [found.people], phrases.tables.why.peopleBesideJudge);
  roles.claimOnly("prediction", [found.judge], phrases.tables.why.judgeBesidePeople);
}

/** Whether a truth and a prediction of these names are people's ratings and a judge's. Three numbers may as well be A, B and a tie. */
export function nameRatings(truth: string, prediction: string, hasManyValues = true): boolean {
  const says = (word: RegExp): boolean => [truth, prediction].flatMap(wordsIn).some((own) => word.test(own));
  const areNamed = isNamedFor(PEOPLE, truth) && isNamedFor(JUDGE, prediction);
  return areNamed && (says(RATING) || (hasManyValues && !says(LABEL)));
}
