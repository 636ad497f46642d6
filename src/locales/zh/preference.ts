import { messages } from "./grammar.ts";

export const preference = messages({
  title: "Pairwise votes",
  votes: { one: "vote", many: "votes" },
  why: {
    named: "you named a column of votes",
    columns: "each row names two models and a winner",
  },

  terms: {
    n: "all votes, on any model",
    wins: "the votes that the model won",
    ties: "its ties",
    losses: "the votes that it lost",
    strength: "the model’s Bradley–Terry strength: the log of its odds against a model of average strength",
  },
  metrics: {
    rating: {
      name: "Rating",
      meaning: "Strength on the Elo scale. The mean is 1,000, and a lead of 100 wins about 64% of the votes.",
    },
    winRate: { name: "Win rate", meaning: "The share of its votes that the model won. A tie counts as half a win." },
  },
  /** These follow "because". */
  noRating: {
    noVotes: "the model has no votes here",
    apart: "no chain of votes connects {models:quote} with {rest:quote}",
    neverLost: "the model {model:quote} never lost or tied, so no finite rating fits it",
    neverWon: "the model {model:quote} never won or tied, so no finite rating fits it",
    neverLostTo: "the models {models:quote} won every vote against {rest:quote}, so no finite ratings fit them",
  },
  warnings: {
    skipped: "{count:vote has|votes have} no winner, and {count?is|are} left out.",
    noRatings:
      "There are no ratings, because {reason}. The win rate decides, by a sign test on the votes between each two models.",
    toGetRatings:
      "To get ratings, collect more votes, or leave out the votes on {models:quote} with the setting `where`.",
  },
  unranked: {
    verdict:
      "The models are not ranked, and none is named the best. There are no ratings, and the votes between each two models do not bear out the order of their win rates, which depend on the rivals that each met.",
    contradicted:
      "The win rates of {run:quote} and {baseline:quote} give no verdict, because the votes between the two point significantly the other way.",
    next: "Get ratings before you choose a model. Until then, go by the votes between each two.",
  },
  headToHead: {
    record:
      "Against {rival:quote}, {model:quote} won {wins:count}, tied {ties:count} and lost {losses:count} of {count:vote|votes}.",
    winRate: "That is a win rate of {rate:percent} (95% interval {interval}).",
    better: "{model:quote} is significantly preferred to {rival:quote}.",
    worse: "{rival:quote} is significantly preferred to {model:quote}.",
    unclear: "The votes cannot tell {model:quote} from {rival:quote}.",
  },

  sections: {
    rating: {
      title: "Rating",
      text: "All the strengths are fitted together, so that each model’s expected points equal those that it scored. A win is one point and a tie is half. Beating a strong rival therefore counts for more than beating a weak one.",
    },
    slices: {
      title: "{model:quote} in each slice",
      text: "A value in a slice is relative to the models that have votes there, so no slice is tested against the whole.",
    },
    winRate: {
      title: "Wins, ties and losses",
      ofTwo: "Two equally good models would each have a win rate of 50%.",
      ofMany: "A win rate depends on the rivals that the model happened to meet. The rating allows for that.",
    },
  },
  fit: {
    title: "Win rate of {model:quote} by its rival’s rating",
    description:
      "Each dot is a rival, and the curve is what the ratings predict. A dot far from the curve has few votes, or is a match-up that one number for each model cannot describe.",
    x: "Rival’s rating",
    y: "Win rate",
    expected: "Predicted",
    actual: "Actual",
  },
  outcomes: {
    title: "Votes on {model:quote}, by rival",
    description: "How often the model won, lost and tied against each rival.",
    cut: "These are the {shown} that it met most often, of {count}.",
    votes: "Votes",
    wins: "Won",
    ties: "Tied",
    losses: "Lost",
  },
  workings: {
    chance: "Predicted win rate against {rival:quote}",
    chanceMeaning:
      "This is the rival that it met most often. Its actual win rate was {actual:percent}, in {count:vote|votes}.",
    own: "the model’s rating",
    rival: "the rival’s rating",
    expected: "Expected points",
    expectedMeaning: "The fit makes this equal to the points that the model scored, which are {points:count}.",
    met: "its votes against each rival",
    chances: "its predicted win rate against each rival",
  },
  matrix: {
    title: "Head to head",
    text: "These are the votes themselves, before any fit. A tie counts as half a win.",
    chart: "Win rate of each model against each rival",
    description: "Each cell is the row’s win rate against the column, with the number of votes between the two.",
    cut: "It shows {shown} of the {count} models: the candidate and the best.",
    more: "More models head to head",
    tableDescription:
      "Each cell is the row’s win rate against the model with the column’s number. It is empty if they never met.",
    axis: "Win rate",
    model: "Model",
    rival: "Rival",
  },
  bySlice: {
    title: "The models in each slice",
    text: "Each slice is fitted alone, and its ratings have a mean of 1,000 over the models that have votes in it. So compare models within a column. Each model’s page has the intervals.",
    table: "{metric} by {column}",
    description: "A cell is empty where the model has no votes, or where the slice’s votes allow no ratings.",
    intervals: "Lines are 95% intervals, and the dashed line is the value on all votes.",
    bestOnly: "It shows the best {shown} of {count} models.",
    largestOnly: "It shows the largest {shown} of {count} slices.",
    model: "Model",
    all: "All votes",
  },
  position: {
    title: "Does the first position win too often?",
    oneOrder:
      "No two models met in both orders, so a liking for one position cannot be told from a model’s strength. Show the answers in a random order to find out.",
    text: "Where two models met in both orders, the one that stood first had a win rate of {share:percent}, over {votes:vote|votes}. Both orders count equally, so the models’ strengths cancel out.",
    fair: "That is within chance of 50%.",
    biased:
      "That is further from 50% than chance would take it. The ratings do not correct for this, so they favour any model that had the better position more often.",
    firstWins:
      "The first position wins more than chance would give: {share:percent} of the votes, whichever model stands there ({p}). Show each pair equally often in both orders.",
    secondWins:
      "The second position wins more than chance would give: {share:percent} of the votes, whichever model stands there ({p}). Show each pair equally often in both orders.",
    statistic: "Test of position",
    statisticMeaning: "The Cochran–Mantel–Haenszel test, within each pair of models: {p}.",
    share: "the first position’s win rate",
    error: "its standard error, if position had no effect",
    chart: "Win rate of the first position",
    description: "The line is the 95% interval. Voters who ignore position give 50%, which is dashed.",
    axis: "Win rate",
    first: "First position",
  },
});
