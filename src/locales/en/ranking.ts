import { messages } from "./grammar.ts";

export const ranking = messages({
  /** The words inside formulas. */
  symbols: { rPrecision: "R-precision", found: "found", success: "Success", cap: "cap" },
  title: "Ranking and recommendation",
  queries: { one: "query", many: "queries" },
  judgedQueries: "judged queries",
  overQueries: "{each}, added up over the queries",
  // `each` says what one query's score is.
  metrics: {
    map: {
      name: "MAP",
      meaning: "Mean average precision: high when all relevant items are ranked near the top.",
      each: "the mean precision at a query’s relevant items",
    },
    mrr: {
      name: "MRR",
      meaning: "Mean reciprocal rank: 1 if the first relevant result is at rank 1, ½ at rank 2, and so on.",
      each: "one over the rank of the first relevant result (0 if there is none)",
    },
    rPrecision: {
      name: "R-precision",
      meaning: "Precision in the top R results, where R is the query’s number of relevant items.",
      each: "the relevant share of the first R results, for a query with R relevant items",
    },
    ndcg: {
      name: "NDCG",
      meaning: "How close the whole list is to the ideal ranking of all relevant items.",
      each: "the list’s discounted gain as a share of the ideal list’s",
    },
  },
  metricsAtK: {
    ndcg: {
      name: "NDCG@{k}",
      meaning: "How close the top {k} is to the ideal ranking. Higher grades and earlier ranks count more.",
      each: "the discounted gain of the top {k} as a share of the ideal list’s",
    },
    exponentialNdcg: {
      name: "NDCG@{k}, exponential gain",
      meaning: "NDCG where grades 1, 2 and 3 are worth 1, 3 and 7, so that the best items matter most.",
      each: "a query’s NDCG@{k} with exponential gain",
    },
    precision: {
      name: "Precision@{k}",
      meaning: "The share of the top {k} that is relevant. A shorter list is still divided by {k}.",
      each: "the number of relevant results h in the top {k}, divided by {k}",
    },
    recall: {
      name: "Recall@{k}",
      meaning: "The share of a query’s relevant items that reach the top {k}.",
      each: "the number of relevant results h in the top {k}, divided by all R relevant items",
    },
    f1: {
      name: "F1@{k}",
      meaning: "The harmonic mean of precision and recall in the top {k}, computed for each query.",
      each: "a query’s own F1",
    },
    success: {
      name: "Success@{k}",
      meaning: "The share of queries with anything relevant in the top {k}. Also called hit rate or hit@{k}.",
      each: "1 if the first relevant result is in the top {k} and else 0",
    },
    map: {
      name: "MAP@{k}",
      meaning: "Average precision of the top {k}, divided by all of a query’s relevant items, as in trec_eval.",
      each: "the sum S of the precisions at the relevant results in the top {k}, over all R relevant items",
    },
    cappedMap: {
      name: "Capped MAP@{k}",
      meaning:
        "Average precision of the top {k}, divided by at most {k} relevant items, as on Kaggle and in recommender libraries.",
      each: "the sum S of the precisions at the relevant results in the top {k}, over the smaller of R and {k}",
    },
    mrr: {
      name: "MRR@{k}",
      meaning: "Mean reciprocal rank, where a first relevant result below rank {k} scores 0, as in MS MARCO.",
      each: "one over the rank of the first relevant result if that is in the top {k}, and else 0",
    },
  },
  rivals: {
    map: "Some tools average over only the relevant items that were found",
    precisionOfFound: "the mean precision at the relevant items that were found",
    f1: "Some papers take the F1 of mean precision and mean recall instead",
  },

  // Why the files are taken for a ranking.
  why: {
    trecRun: "the run is TREC lines",
    trecTruth: "the truth is TREC lines",
    nestedRun: "the run is JSON from query to item",
    msMarcoRun: "the run is MS MARCO lines",
    gradesItself: "the table ranks and grades items for each query",
    hasRanks: "the run has ranks",
    listsItems: "the truth lists items for each query",
    hasDistances: "the run gives the distances of items from each query",
    isRanked: "the run ranks or scores items for each query",
  },
  // How the files were read, and why.
  read: {
    trec: "TREC lines in {file}",
    lists: "query → list of items in {file}",
    scores: "query → item → score in {file}",
    grades: "query → item → grade in {file}",
    msMarco: "query, passage and rank in {file}",
    msMarcoOrder: "MS MARCO's layout, with the lowest rank first",
    byNumbers: { run: "ordered by score, and ties by item id, descending", judgements: "a grade above 0 is relevant" },
    byLists: { run: "the best comes first", judgements: "every item listed is relevant" },
    aboveZero: "a grade above 0",
    asInTrecEval: "as in trec_eval",
    everyRow: "every row of {file}",
    noGrades: "it has no column of grades",
    fromGrade: "a grade of {grade} or more",
    gradeWasSet: "you set `relevant`. NDCG still gains from lower grades",
    nearestFirst: "the nearest item comes first",
    noOtherOrder: "nothing else gives an order",
    highestFirst: "by {column:quote}, highest first",
    lowestFirst: "by {column:quote}, lowest first",
    ties: "ties go by item id, descending, as in trec_eval",
  },
  facts: { relevantItems: "Relevant items", relevance: "Relevance", graded: "graded", binary: "yes or no" },

  findings: {
    emptyTop: "For {failed:count} of {queries:query|queries} ({share:share}), nothing in the top {k} is relevant.",
    neverRetrieved:
      "{missed:count} of {relevant:relevant item|relevant items} ({share:share}) are never retrieved. Reranking cannot recover them: that needs better or longer candidate lists.",
  },

  mapAtKSection: {
    title: "MAP and MRR at k",
    text: "MAP@k has two definitions. trec_eval divides by all of a query’s relevant items, which gives {map:decimal} at k = {k}. Kaggle and most recommender libraries divide by at most k, which gives {capped:decimal}. Check which one a number uses before you compare with it.",
    same: "MAP@k has two definitions: trec_eval divides by all of a query’s relevant items, and Kaggle and most recommender libraries by at most k. At k = {k} both give {map:decimal} here.",
  },
  mapAtKChart: {
    title: "MAP and MRR against k",
    description: "The two definitions of MAP@k meet once k reaches the number of relevant items of every query.",
    capped: "Capped MAP@k",
    y: "Mean over the queries",
    finding: "At k = {k}, MAP is {map:decimal} and capped MAP is {capped:decimal}.",
  },

  topKSection: {
    title: "Precision and recall at k",
    text: "The average query has {relevant:count} relevant items, and its top {k} holds {found:count} of them. Unjudged items count as not relevant.",
  },
  cutoffAxis: { title: "Cut-off k" },
  againstKChart: {
    title: "Precision, recall, F1 and NDCG by cut-off",
    description:
      "The mean over all queries when only the top k results count. A larger k raises recall and usually lowers precision.",
    bestF1: "In this range, F1 peaks at k = {peak} with {f1:percent}.",
    y: "Mean over queries",
    precision: "Precision",
    recall: "Recall",
  },
  cutoffPanel: {
    title: "Try another cut-off",
    mapTitle: "Try another cut-off for MAP",
    outside: "keeps its own k",
    finding: "On average, the top {k} holds {found:count} of a query’s relevant items.",
  },

  spreadSection: {
    title: "Scores by query",
    text: "A mean can hide queries that fail completely. The queries on the left of these charts get few or no useful results.",
  },
  spreadChart: {
    averagePrecision: "Average precision",
    title: "{name} by query",
    someZeros: "The score is 0 for {zeros:count} of {queries:query|queries}.",
    noZeros: "No query scores 0.",
    mean: "The dashed line is the mean, {mean:decimal}.",
    queries: "Queries",
  },

  ndcgSection: {
    title: "NDCG",
    text: "Normalised discounted cumulative gain rewards relevant results, and rewards them more near the top.",
    graded:
      "NDCG@{k} is {linear:decimal} with linear gain, as in trec_eval, and {exponential:decimal} with exponential gain. Check which one another tool uses before you compare.",
    ungraded: "All relevant items here have the same grade, so linear and exponential gain agree.",
  },
  ndcgChart: {
    title: "NDCG by cut-off",
    graded:
      "NDCG with each kind of gain. Exponential gain is lower when the highest-graded items are ranked low or missed.",
    ungraded:
      "NDCG when only the top k results count. It can rise or fall with k, because the ideal list is also cut at k.",
    linearGain: "Linear gain",
    exponentialGain: "Exponential gain",
    overlay:
      "One line for each run, with linear gain. Where lines cross, the better run depends on how far users read.",
  },

  firstHitSection: {
    title: "MRR and hit rate",
    text: "When one good answer is enough, only the first relevant result matters. It is in the top {k} for {share:percent} of the queries.",
  },
  firstHitChart: {
    title: "Rank of the first relevant result",
    description: "The top result is relevant for {count:count} of {queries:query|queries}.",
    axis: "Share of queries",
    queries: "Queries",
    band: "{first} to {last}",
    later: "Later",
    notFound: "Not found",
  },

  mapSection: {
    title: "Mean average precision (MAP)",
    text: "The lists hold up to {depth:result|results} and retrieve {found:count} of the {relevant:count} relevant items. Items that are not retrieved score 0, so compare MAP only between lists of the same depth.",
  },
  prChart: {
    title: "Interpolated precision–recall curve",
    description:
      "The best precision that a query reaches at each recall or beyond, averaged over queries. A query that never reaches that recall counts as 0. The area under the curve is close to MAP.",
    x: "Recall",
    y: "Interpolated precision",
    series: "Mean over queries",
    overlay:
      "One line for each run: the best precision at each recall or beyond, averaged over queries. Higher is better.",
  },

  oneQuerySection: {
    title: "Worked example: one query",
    text: "Every metric here is a mean of per-query scores like these. The query {query:quote} has {relevant:relevant item|relevant items}, and the run retrieves {found:count}. It was chosen because it is easy to follow, and may not be typical.",
  },
  oneQueryTable: {
    title: "Results for {id:quote}",
    description:
      "A tick marks a relevant item. Precision is the number of relevant results so far, divided by the rank. Gain is the grade divided by log₂(rank + 1), down to rank {k}.",
    onlyRelevantBelow: "After rank {topShown} only relevant results are shown.",
    notShown: "The table leaves out {hidden:more relevant result|more relevant results}.",
    rank: "Rank",
    item: "Item",
    grade: "Grade",
    precision: "Precision",
    gain: "Gain",
    notJudged: "not judged",
  },
  apWorking: {
    name: "Average precision of this query",
    meaning: "Add up the precision at each relevant result, then divide by the number of relevant items.",
    found: "relevant results so far",
    rank: "the rank of the j-th relevant result",
    relevant: "relevant items, retrieved or not",
    later: "the same sum for the relevant results that the table leaves out",
  },
  ndcgWorkings: {
    grade: "the grade at rank r",
    discount: "the discount at rank r",
    dcgName: "Discounted cumulative gain (DCG)",
    dcgMeaning: "The sum of the gains in the top {k}.",
    dcgTerm: "the gain of this list",
    idcgName: "Ideal DCG",
    idcgMeaning: "The best possible top {k} starts with the grades {grades:series}.",
    idcgTerm: "the gain of the ideal list",
    ndcgName: "NDCG@{k} of this query",
    ndcgMeaning: "DCG as a share of the ideal DCG.",
    exponentialName: "With exponential gain",
    exponentialMeaning: "The same ratio, with grades 1, 2 and 3 worth 1, 3 and 7.",
  },

  warnings: {
    fractionalGrades:
      "The grade has a fraction on {fractions:line|lines} of {source}. Fractions are dropped, as in trec_eval. To keep them, give the judgements as a table.",
    queriesWithoutRelevantItems:
      "No item is relevant to {count:query|queries} ({queries:quote}). Such a query always scores 0, and counts in every mean, as in trec_eval.",
    repeatedJudgements:
      "Left out {repeats:repeat|repeats} of an earlier judgement in {name}: an item counts once for a query.",
    queriesWithoutResults:
      "The run has no results for {count:query|queries} ({ids:quote}) of the {queries:count} judged. Such a query scores 0 and counts in every mean.",
    queriesWithoutJudgements: "Left out {count:query|queries} ({ids:quote}) with results but no judgements in {truth}.",
    nothingRelevantFound:
      "The run returns no relevant item at all. Check that both files use the same item ids: the run has {run:quote}, the judgements {truth:quote}.",
    onlyRelevantItems:
      "The run lists exactly the judged items and all are relevant, so MAP and MRR are perfect in any order. If its scores are predicted ratings, set `task: regression`.",
    tiedResults:
      "In {tied:query|queries} a relevant item is tied with an item of another grade, so the metrics depend on how ties are broken. As in trec_eval, scores are compared to about seven digits, and ties are sorted by descending item id.",
    unequalDepths:
      "Its lists hold up to {longestList:count} results, and the baseline’s up to {baselineDepth:count}. Longer lists have an advantage in MAP, and at any cut-off beyond the shorter depth.",
    ranksAgainstScores:
      "In {againstRank:query|queries} the stated ranks contradict the scores. Results are sorted by score, highest first. If the scores are distances, negate them.",
    ranksReversed:
      "The scores rise down every list, so sorting by score turns it upside down. If they are distances, negate them. If they are right, number the ranks from the highest score.",
    rowsWithoutTruth: "Left out {rowCount:row|rows} of {file} with no grade.",
    rowsWithoutPrediction: "Left out {count:row|rows} of {file} with no {column:quote}.",
  },
});
