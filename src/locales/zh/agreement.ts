import { messages } from "./grammar.ts";

export const agreement = messages({
  title: "Agreement among raters",
  items: { one: "item", many: "items" },
  why: {
    named: "you named the raters or their ratings",
    wide: "several columns are named as raters",
    long: "each row has an item, a rater and a rating",
  },
  facts: { raters: "Raters", scale: "Scale" },
  scales: { nominal: "Nominal", ordinal: "Ordinal", interval: "Interval" },
  distances: {
    nominal: "Share of pairs that differ",
    ordinal: "Mean squared gap in rank",
    interval: "Mean squared difference",
  },

  terms: {
    ratings: "all ratings of items that have at least two",
    tellingItems: "the number of items in two even categories that would tell as much",
    withinItems: "each rating’s mean distance from the other ratings of its item, added up",
    allPairs: "each rating’s distances from all other ratings, of any item, added up",
    agreeing: "each item’s share of pairs of ratings that are the same, added up",
    pooledChance: "the chance that two ratings are the same, from each category’s share of all ratings",
    ownChance: "the chance that the two raters agree, from each one’s own shares of the categories",
  },
  metrics: {
    observed: { name: "Observed disagreement", meaning: "How far apart two ratings of the same item are, on average." },
    expected: {
      name: "Expected disagreement",
      meaning: "How far apart they would be if all the ratings were dealt to the items at random.",
    },
    alpha: {
      name: "Krippendorff’s alpha",
      meaning: "Agreement beyond chance. 1 is perfect, and raters who ignore the items score 0.",
    },
    percent: {
      name: "Percent agreement",
      meaning: "How often two ratings of an item are the same. Some of that is chance.",
    },
    fleiss: {
      name: "Fleiss’ kappa",
      meaning: "Exact agreement beyond chance, for items that all have the same number of ratings.",
    },
    cohen: {
      name: "Cohen’s kappa",
      meaning: "Exact agreement between two raters, beyond what their own habits would give by chance.",
    },
  },
  allAlike: "all the ratings are the same, which chance alone would give",
  uneven: "the items do not all have the same number of ratings",
  warnings: {
    leftOut: "{count:item has|items have} fewer than two ratings, and {count?is|are} left out.",
    lookalikes: "The ratings {alike:quote} differ only in case or spacing, and count as disagreeing.",
  },
  findings: {
    unreliable:
      "The raters agree too little to rely on their ratings. Alpha is {alpha:decimal}, and the usual minimum is 0.667.",
    tentative:
      "The raters agree enough for tentative conclusions only. Alpha is {alpha:decimal}, and reliable ratings usually reach 0.8.",
    couldBeHigher: "Its interval reaches that, so more items could change this.",
    oddRater:
      "{rater:quote} differs from the other raters significantly more than they do from each other. Their alpha with the rest is {alpha:decimal}, against {overall:decimal} for all.",
    unstatedOrder:
      "The ratings are read as categories, so a near miss counts like any other. If they have an order, set `scale: ordinal`: alpha is then {ordinal:decimal} and not {nominal:decimal}.",
  },

  sections: {
    alpha: {
      title: "Agreement beyond chance",
      text: "Alpha sets the disagreement between ratings of the same item against that between any two ratings. By Krippendorff’s rule of thumb, ratings are reliable from 0.8, and good for tentative conclusions from 0.667.",
      nominal: "The scale is nominal: the distance δ² between two ratings is 0 if they are the same, and otherwise 1.",
      ordinal:
        "The scale is ordinal: all ratings are ranked, and the distance δ² between two is the square of the gap between their ranks.",
      interval:
        "The scale is an interval scale: the distance δ² between two ratings is the square of their difference.",
    },
    raters: {
      title: "The rater who differs most",
      text: "{rater:quote} is furthest from the others who rated the same items.",
      significant:
        "That is significant, allowing for the number of raters. It does not say who is right, so read some of their items.",
      withinChance: "Someone has to be last, and these ratings do not show that it is more than chance.",
      tooFew: "Raters with fewer than {fewest} items are left out.",
    },
    pairs: {
      title: "Raters in pairs",
      text: "Each pair is measured on the items that both rated. Kappa counts only the same rating as agreement.",
    },
    exact: {
      title: "Exact agreement",
      text: "Where one category is far the most common, raters agree often by chance alone. A high percentage can then go with a low kappa.",
    },
  },
  workings: {
    rater: "Alpha of {rater:quote} with the rest",
    raterMeaning: "Alpha, counting only the pairs of ratings that this rater is part of.",
    distance: "the mean distance of their ratings from the others of the same item",
    pair: "Cohen’s kappa of {pair}",
    agreeing: "the share of their items on which the two agree",
  },
  figures: {
    withCount: "{name} ({count:count})",
    disagreements: {
      title: "Disagreement, observed and by chance",
      description: "Alpha is the share of the second bar that the first one lacks.",
    },
    categories: {
      title: "Agreement on each category",
      description: "When one rater gives this rating, how often another rater of the item gives it too.",
      cut: "These are the {shown} most common of {count:count} categories.",
      axis: "Another rater agrees",
      actual: "Actual",
      byChance: "By chance",
    },
    pairs: {
      title: "Cohen’s kappa of each pair",
      description: "The lowest comes first. Lines are 95% intervals, and the number of shared items is in brackets.",
      cut: "It shows {shown} of {count} pairs, among those that share the most items.",
      busiest: "Only the {count} raters with the most items are paired.",
    },
    raters: {
      title: "Each rater’s alpha with the rest",
      description: "The dashed line is the alpha of all. Each rater’s number of items is in brackets.",
      cut: "These are the lowest {shown} of {count:count}.",
      axis: "Alpha with the other raters",
    },
  },
  disputes: {
    ratings: "Ratings",
    measures: {
      nominal: "Pairs that differ",
      ordinal: "Mean squared gap in relative rank",
      interval: "Mean squared difference",
    },
    captions: {
      section: "Where the raters disagree",
      none: "The raters agree on every item.",
      title: "The most disputed items",
      description: "Those whose ratings lie furthest apart. They often show what the guidelines leave open.",
    },
  },
});
