import { defineTask } from "../kit.ts";
import { VOTE_ROLES, whyVotes } from "./columns.ts";
import { isOrderSupported, rivalsOf } from "./comparable.ts";
import { metricsOf, termsIn } from "./metrics.ts";
import { modelFigures, modelSections } from "./model-page.ts";
import { headToHead, noRatings, overview, positionBias } from "./overview.ts";
import { readVotes } from "./read.ts";
import { contestOf, spreadOf } from "./sandwich.ts";
import { selectVotes, type Units } from "./votes.ts";

export const preference = defineTask<"preference", Units>(({ preference: say }) => ({
  id: "preference",
  title: say.title,
  roles: [...VOTE_ROLES, "id", "count", "weight"],
  refusesWeights: true,
  recogniseTables: whyVotes,
  readTables: readVotes,

  unit: say.votes,
  select: selectVotes,
  terms: termsIn(say),
  families: (units) => [{ metrics: metricsOf(units, say) }],
  headline: ["rating", "win_rate"],
  spread: spreadOf,
  contest: contestOf,
  rivals: rivalsOf,
  isOrderSupported,

  figures: modelFigures,
  sections: modelSections(say),
  findings: [positionBias],
  warnings: [noRatings],
  overview,
  verdicts: headToHead,
}));
