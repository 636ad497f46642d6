import { messages } from "./grammar.ts";

/** A benchmark's judge, corrected by people's scores. */
export const correction = messages({
  /** The words inside formulas. */
  symbols: { effective: "eff" },
  terms: {
    scored: "questions that people scored",
    unscored: "questions that only the judge scored",
    humanTotal: "people’s scores, added up",
    humanMean: "people’s mean score",
    judgeScored: "the judge’s mean on the questions that people scored",
    judgeUnscored: "the judge’s mean on the other questions",
    judgeChecked: "the judge’s mean on the answers that people scored",
    covariance: "the covariance of people’s scores h and the judge’s scores s",
    judgeVariance: "the variance of the judge’s scores over all questions",
    weight: "the weight of the judge, from 0 to 1",
    unseenError: "the standard error that one more error of the judge each way would add",
    equivalent: "the questions that people alone would have to score for the same precision",
    agreed: "questions on which the judge gives the same score as people",
    humanSpread: "the sum of squared deviations of people’s scores from their mean",
    judgeSpread: "the same for the judge’s scores of those answers",
    jointSpread: "the sum of the products of the two deviations",
  },
  metrics: {
    corrected: {
      name: "Corrected score",
      meaning:
        "The score that people would give over all the questions, estimated from their scores of some and the judge’s of all.",
    },
    people: {
      name: "People’s score",
      meaning: "People’s mean score over the questions that they scored, without the judge.",
    },
    agreement: { name: "Judge’s agreement", meaning: "The share of people’s scores that the judge matches exactly." },
    correlation: {
      name: "Judge’s correlation",
      meaning:
        "Pearson’s correlation of the judge’s scores with people’s. The higher it is, the more labels the judge saves.",
    },
    bias: {
      name: "Judge’s bias",
      meaning: "How much higher than people the judge scores the same answers, on average.",
    },
    saved: {
      name: "Labels saved",
      meaning: "How many more questions people would have to score to be as precise without the judge.",
    },
  },
  weight: {
    name: "Weight of the judge",
    meaning:
      "The weight that makes the interval narrowest. It is near 0 for a judge whose scores say little about people’s.",
  },
  tooFew: "people scored fewer than {fewest} of these questions",
  constantSide: "people or the judge gave every answer the same score",

  section: {
    title: "The score that people would give",
    text: "People scored {scored:count} of the {size:question|questions} in {name:quote}, and the judge scored all in {judge:quote}. The corrected score starts from people’s mean, and moves it by how much higher or lower the judge scores the other questions. Its interval allows for the judge’s errors.",
    saved: "People alone would need {saved:more label|more labels} beside their {scored:count} to be as precise.",
    savedNone: "The judge adds no precision to people’s scores here.",
    assumption:
      "This assumes that the questions that people scored were drawn at random from all of them. If they were picked as hard, doubtful or disputed, the corrected score is wrong, and its interval does not show that.",
    allScored: "People scored all {size:question|questions} in {name:quote}, so the corrected score is their mean.",
  },
  figure: {
    title: "The score with and without the correction",
    description:
      "Each estimate with its 95% interval. An interval of the judge alone does not allow for the judge’s errors.",
    axis: "Mean score",
    judge: "Judge alone",
    people: "People alone",
    corrected: "Corrected",
  },
  judgeSection: {
    title: "The judge against people",
    text: "These are over the answers that both scored. A bias does no harm to the corrected score, and a low correlation only makes its interval wider.",
  },
  judgeFigure: {
    title: "People’s mean score by the judge’s",
    ofVerdicts:
      "The answers that people scored, by the judge’s verdict. The further apart the bars are, the more the verdict tells.",
    ofRatings: "The answers that people scored, in groups by the judge’s score.",
    diagonal: "Below the dashed diagonal the judge scores higher than people, and above it lower.",
    name: "Groups",
    x: "Judge’s score",
    y: "People’s mean score",
  },
  verdict: "Judge gave {score} ({count:count})",

  findings: {
    lenient:
      "The judge is lenient: it scores {judge} where people score {people}. The corrected score allows for that.",
    harsh: "The judge is harsh: it scores {judge} where people score {people}. The corrected score allows for that.",
    differs: "The judge scores {judge} where people score {people}. The corrected score allows for that.",
    agrees: "The judge agrees with people on {share:percent} of the {scored:question|questions} that they scored.",
    correlates:
      "The judge’s correlation with people is {correlation:decimal} on the {scored:question|questions} that they scored.",
    saved: "It saved {saved:label|labels}.",
    assumption: "The corrected score assumes that those questions were drawn at random.",
  },
  warnings: {
    tooFew:
      "The judge is not corrected, because {name:quote} has only {count:score|scores} by people. It takes {fewest} or more, drawn at random.",
    uneven:
      "The questions of {run:quote} that people scored were not drawn at random: they scored {scored:count} of the {size:count} whose {column:quote} is {slice:quote}, and {otherScored:count} of the {otherSize:count} others. So the corrected score is biased, and the run gets no verdict and passes no gate. Have people score the same share of every slice, at random.",
    notRandom:
      "The questions of {run:quote} that people scored were not drawn at random: the judge’s mean is {scored:quantity} on them and {rest:quantity} on the others. So the corrected score is biased, and the run gets no verdict and passes no gate. Have people score a random sample, and leave the other cells empty.",
  },
});
