import { defineTask, type Weighed } from "../kit.ts";
import { RATER_ROLES, whyRatings } from "./columns.ts";
import { disputesIn, ratingsInWords } from "./disputes.ts";
import { figures } from "./figures.ts";
import { alpha, cohenKappa, fleissKappa, isEvenlyRated, percentAgreement } from "./metrics.ts";
import { pairsOf } from "./raters.ts";
import { type AgreementSettings, SCALES, selectItems, type Units } from "./ratings.ts";
import { readRatings } from "./read.ts";
import { lowAgreement, oddRater, sectionsIn, unstatedOrder } from "./sections.ts";

export const agreement = defineTask<"agreement", Units, Weighed<Units>, AgreementSettings>(
  ({ agreement: say, grammar }) => ({
    id: "agreement",
    title: say.title,
    roles: [...RATER_ROLES, "id", "count", "weight"],
    uses: ["classes", "ignore"],
    settings: {
      scale: ({ z }) =>
        z.enum(SCALES).describe("Agreement: whether ratings are categories (the default), in an order, or amounts."),
    },
    refusesWeights: true,
    recogniseTables: whyRatings,
    readTables: readRatings,

    unit: say.items,
    select: selectItems,
    families: ({ raters }) => [
      alpha(say),
      percentAgreement(say),
      fleissKappa(say),
      raters.length === 2 && cohenKappa(say),
    ],
    headline(units) {
      const kappa =
        units.raters.length === 2
          ? ["cohen_kappa"]
          : isEvenlyRated({ units, weights: undefined })
            ? ["fleiss_kappa"]
            : [];
      // The kappas count a near miss as any other, which an ordered scale does not.
      return ["krippendorff_alpha", ...(units.scale === "nominal" ? kappa : []), "percent_agreement"];
    },
    pairs: pairsOf,
    loss: (units) => disputesIn(units, say),
    example: ({ units }, item) => ({ prediction: ratingsInWords(units, item, grammar) }),

    figures,
    sections: sectionsIn(say),
    findings: [lowAgreement, oddRater, unstatedOrder],
  }),
);
