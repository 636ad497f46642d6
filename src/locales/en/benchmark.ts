import { messages } from "./grammar.ts";

export const benchmark = messages({
  title: "Language model benchmarks",
  questions: { one: "question", many: "questions" },
  questionsAxis: "Questions",

  /** Why the files are this task's, and why they were read as they were. */
  why: {
    outcomeNamed: "you named its outcome",
    humanNamed: "you named a column of people's scores",
    isLog: "it is a log of {tool}",
    holdsJudgeScores: "column {name:quote} holds a judge's scores",
    gradesLeniently: "column {name:quote} passes every exact match, and other answers too",
    holdsPasses: "column {name:quote} says which questions passed, and there is no truth with a prediction",
    severalModels: "it names several models",
    repeatedQuestions: "there is no id, and the same questions come several times",
    noId: "there is no id. To match runs row by row whatever it holds, set `columns: {id: none}`",
    settingGiven: "you set `{setting}`",
    scoredBy: "{tool} scored it",
    directionInSource: "its log or its cells say so",
    directionInName: "its name says so. `higherIsBetter` overrides that",
  },
  /** What was read, and from where. */
  read: {
    direction: { higher: "higher is better", lower: "lower is better" },
    score: "{name:quote}",
    scores: "{names:quote} of {file}",
    column: "column {name:quote} of {file}",
    attempts: { first: "the first at each question", last: "the last at each question" },
  },

  means: {
    passRate: "The share of questions that score 1 on “{name}”.",
    repeatedPassRate: "The share of a question’s attempts that score 1 on “{name}”, averaged over the questions.",
    score: "The mean of “{name}” over the questions.",
    noValue: "none of these questions has a value for {name}",
    terms: {
      passes: "a question’s score, 1 or 0, added up over the questions",
      scores: "a question’s score, added up over the questions",
      meanScores: "a question’s mean score over its attempts, added up over the questions",
      scored: "questions that have a value for {name}",
    },
  },
  /** `kind` stands in a list, as in "Score against tokens and cost". */
  usage: {
    tokens: {
      title: "Tokens",
      kind: "tokens",
      meaning: "The mean number of tokens that an attempt uses.",
      total: "a question’s tokens per attempt, added up over the questions",
    },
    cost: {
      title: "Cost",
      kind: "cost",
      meaning: "The mean cost of an attempt.",
      total: "a question’s cost per attempt, added up over the questions",
    },
    latency: {
      title: "Latency",
      kind: "latency",
      meaning: "The mean time that an attempt takes.",
      total: "a question’s latency per attempt, added up over the questions",
    },
  },
  passAtK: {
    one: {
      any: "The chance that a single attempt at a question passes.",
      all: "With one attempt, this is the same as pass@1.",
      anyTotal:
        "the chance of a pass in one attempt, for a question with a attempts of which c passed, added up over the questions",
      allTotal:
        "the chance of no failure in one attempt, for a question with a attempts of which c passed, added up over the questions",
    },
    several: {
      any: "The chance that at least one of {k} attempts at a question passes.",
      all: "The chance that all of {k} attempts at a question pass.",
      anyTotal:
        "the chance of a pass in {k} attempts, for a question with a attempts of which c passed, added up over the questions",
      allTotal:
        "the chance of no failure in {k} attempts, for a question with a attempts of which c passed, added up over the questions",
    },
  },
  /** Scores that are not a plain mean over the questions. */
  pooled: {
    meanings: {
      weighted:
        "The mean score, with each question weighted as its log does: by its instructions, its assertions or its subtask.",
      perplexity: "How unsure the model is of the true text, as a number of equally likely choices at each step.",
      bits: "How many bits the model needs to encode one byte of the true text.",
      f1: "The harmonic mean of precision and recall for the label 1, over all the questions.",
      f1_macro: "The plain mean of each class’s F1, over all the questions.",
      f1_weighted: "The mean of each class’s F1, weighted by its number of questions.",
      f1_micro: "F1 over all classes together, which is the share of right answers.",
      mcc: "The correlation between the answers and the labels: 1 is perfect and 0 is no better than guessing.",
    },
    terms: {
      earned: "each question’s score times its weight, added up",
      weight: "the questions’ weights, added up",
      nll: "the negative log-likelihoods of the texts, added up",
      length: "the texts’ length in words or bytes, or their number where the log has no length",
      tp: "questions with the label 1 and the answer 1",
      fp: "questions with the label 0 and the answer 1",
      fn: "questions with the label 1 and the answer 0",
      tn: "questions with the label 0 and the answer 0",
      f1_denominator: "the denominator, or 1 where it is 0",
      mcc_denominator: "the denominator, or 1 where it is 0",
      sum_f1: "each class’s F1, added up",
      weighted_f1: "each class’s F1 times its questions, added up",
      classes: "classes among the labels and the answers",
      questions: "questions",
      right: "right answers",
      cross_totals: "each class’s answers times its labels, added up",
    },
  },

  facts: {
    benchmark: "Benchmark",
    tool: "Logged by",
    model: "Model",
    attempts: "Attempts per question",
    weights: "Weights",
    bySubtask: "each subtask of {group:quote} counts the same",
    byGroup: "each value of {key:quote} counts the same",
    range: "{fewest:count} to {most:count}",
  },
  loss: "Distance of {name} from {ideal:quantity}",
  passRate: "Pass rate",
  uncorrected: "Uncorrected “{name}”",
  statedValue: "{value:quantity} as {name:quote}",
  moreValues: "{count:count} more",
  /** What a single question has in place of a pooled score. */
  ownValue: {
    perplexity: "Negative log-likelihood",
    bits: "Bits per byte",
    label: "Right label",
    chrf: "chrF of the answer",
  },
  /** The `why` of the warning `unscored`. */
  unscored: {
    ignored: "the score is {ignore:quote}, which `ignore` names",
    byScorer: "the log marks them as not scored",
    invalidated: "they were invalidated, though the log’s own values still count them",
    noAssertion: "their tests have no assertion, though promptfoo counts such tests as passed",
  },
  textNotKept: "(not kept: the log is too long)",
  example: {
    result: "Result",
    passed: "passed",
    failed: "failed",
    passedOf: "{passed:count} of {attempts:count} passed",
  },
  score: {
    title: "Score",
    once: "Each question scores 1 or 0 on {name:quote}, and {value} of them score 1.",
    repeated:
      "A question’s score is the share of its attempts that score 1 on {name:quote}. The mean over the questions is {value}. Each question counts once, however often it was tried.",
    pooled: "{name:quote} comes from totals over all the questions, and is not the plain mean of a score for each.",
    rated: "The mean of {name:quote} over the questions is {value}.",
  },
  scoresChart: {
    title: "Questions by {name:inSentence}",
    titleOfResults: "Questions by result",
    once: "The number of questions with each score.",
    passRates:
      "The number of questions with each share of attempts passed. Those between 0% and 100% pass only sometimes.",
    means: "The number of questions with each score, averaged over their attempts.",
    passed: "Passed",
    failed: "Failed",
  },
  otherScores: {
    title: "Other scores",
    text: "The examples and charts on this page use {name:quote}.",
    advice: "To base the examples and charts on another score, name it as `primary`.",
  },
  allScoresChart: { title: "All scores", description: "Each score’s mean over the questions, with its 95% interval." },
  allScoresAxis: "Mean score",
  attempts: {
    title: "pass@k and pass^k",
    one: "A single attempt passes {any:percent} of the time.",
    several:
      "Given {k:count} attempts at a question, at least one passes {any:percent} of the time, and all {k:count} pass {all:percent} of the time.",
    chooseK:
      "Every question has at least {most:count} attempts. Set `k: [1, {most}]` to get intervals, tests and gates for that many.",
    uses: "Use pass@k where a test or a person can pick the good answer out of several. Use pass^k where every attempt has to work. Both are based on {name:quote}.",
  },
  passChart: {
    title: "pass@k and pass^k by number of attempts",
    description: "pass@k rises with k and pass^k falls. The wider the gap, the less consistent the model is.",
    overlay: "pass@k for each run: the chance that at least one of k attempts passes.",
    x: "Attempts (k)",
    y: "Chance",
  },
  panel: { title: "Try another number of attempts", outside: "keeps its own k" },
  worked: {
    title: "pass@{k} for one question",
    text: "The question at {name} passed {passed:count} of {attempts:count} attempts. Draw {k:count} of them at random, one after another, without putting any back.",
    any: "One minus the chance that every draw is a failure.",
    all: "The chance that every draw is a pass.",
    attempts: "attempts",
    passed: "attempts that passed",
    failed: "attempts that failed",
  },
  usageChart: {
    title: "{score} against {usage}",
    description:
      "The questions in up to five groups by {usage}, with each group’s mean. Hard questions often take more and score less, so a falling line does not mean that using more hurts.",
    x: "{usage} per attempt",
  },
  tradeOff: {
    title: "Score against {kinds:list}",
    chart: "{score} against {usage}, by run",
    description: "Each dot is a run, and its line is the 95% interval of its score. Further left uses less.",
    mark: "Mean",
  },
  disagreement: {
    title: "Wins and losses",
    text: "{candidate:quote} and {baseline:quote} score differently on {differing:count} of {size:question|questions}. The paired test asks whether the wins outweigh the losses by more than chance.",
    chart: "{candidate} against {baseline}, question by question",
    description: "The {size:question|questions} that both runs have.",
    both: "Both pass",
    neither: "Both fail",
    only: "Only {run}",
    better: "{run} better",
    tied: "Tied",
  },
  unsolved: {
    title: "Questions that no run gets",
    text: "Every run fails every attempt at {unsolved:count} of the {size:question|questions}. The cause is often a wrong reference or a faulty grader.",
    tableTitle: "The hardest questions",
    lowestTitle: "Questions that every run scores poorly on",
    lowest:
      "On these questions, even the best run is furthest from the best score. Read them: the cause is often an unclear question or a faulty grader.",
    withTexts: "The texts are those of {run:quote}.",
    withoutTexts: "They are given by their place in the results of {run:quote}.",
    question: "Question",
    bestScore: "Best score",
    chart: "Questions by how many runs get them",
    chartDescription: "A run gets a question if any attempt earns some credit.",
    runs: "{runs:run|runs}",
  },
  findings: {
    nothingPassed:
      "No question scored above 0 on {name:quote}. Check the answer extraction and the prompt format first.",
    inconsistent: "{share:share} of the questions pass in some attempts and fail in others.",
    unsolved:
      "Every run fails {unsolved:count} of the {size:question|questions}. A wrong reference or a faulty grader may be the cause.",
  },
  attemptsOfLogs: "it is for tables, and all of a log’s attempts count",
  unusedK: {
    noPasses: "pass@k needs a score that is pass or fail",
    tooLarge: "There is no pass@k for k = {ks:list}, because some question has only {fewest:attempt|attempts}.",
  },
  warnings: {
    skipped:
      "{attempts:attempt|attempts} without a score {attempts?is|are} left out of {names:quote}, and with {attempts?it|them} {questions:whole question|whole questions}. If the hard questions are the ones that failed to run, the result is too good.",
    zeroed: "{attempts:attempt|attempts} without a score {attempts?counts|count} as 0 in {names:quote}.",
    unscored:
      "Some attempts are left out of {names:quote}, {attempts:count} in all: {why}. Runs are compared on the questions that both have a score for.",
    doubtfulUsage:
      "The column {name:quote} is left out, because its commas could be decimal marks. Set `decimal: point` or `decimal: comma`.",
    tooFewQuestions:
      "These scores have no interval and no verdict, because fewer than {fewest} questions have them: {names:quote}.",
    notNumbers:
      "These scores are left out, because evalbook cannot add them up as the log does: {names:quote}. The first is at {place}.",
    partialScore:
      "Only {covered:count} of the {size:question|questions} have the score {name:quote}, so it says nothing of the others.",
    lacksAttempts:
      "{run:quote} has from {fewest} to {most} attempts at a question, where {other:quote} has as many at each. If those that it lacks failed, it looks better than it is, so it gets no verdict and passes no gate. Add them, or set `missing: skip`.",
    lacksScore:
      "{run:quote} has {name:quote} for fewer of its questions than {other:quote} has, so it gets no verdict and passes no gate. Score the others, or set `missing: skip`.",
    unlikeReductions:
      "The runs differ in their reducer or their number of epochs, so there is no verdict between them on {names:quote}. The mean over the epochs is compared instead.",
    directionUnknown:
      "Nothing says whether a higher value is better or worse for {names:quote}, so {count?it gets|they get} no verdict. Set `higherIsBetter: [{first}]` or `lowerIsBetter: [{first}]`.",
    status:
      "The status of {file} is {status:quote}, so the run did not finish normally. The numbers are those of its {count:sample|samples}.",
    stoppedEarly:
      "The status of {file} is {status:quote}, and it holds {count:count} of {planned:sample|samples}. The quickest samples finish first, so they may not be typical.",
    noVerdict: "It gets no verdict and passes no gate, unless you set `missing: skip`.",
    fewerSamples: "{file} holds {count:count} of the {planned:sample|samples} that were run.",
    invalidated:
      "{count:sample|samples} of {file} {count?was|were} invalidated, and {count?has|have} yet to be run again.",
    absentTasks: "{file} has results for {tasks:quote}, whose samples are not here.",
    onlyResults:
      "{files:quote} {count?has|have} no samples beside {count?it|them}, and {count?is|are} left out. The harness writes them with --log_samples.",
    emptyRuns: "{runs:quote} {count?has|have} no scores, and {count?is|are} left out.",
    failedRerun: "{files:quote} did not finish, so an older log of the same task and setup stands in.",
    otherValue:
      "{file} states {stated} for {name:quote}, and its samples give {value:quantity}. The task may have a metric of its own.",
    otherNamedValue:
      "{file} states {stated:quantity} for {name:quote}, and the mean of its assertions is {value:quantity}. Some versions of promptfoo miscount a metric that is on a set of assertions.",
    ownReducer: "{file} combines a question’s epochs with {reducer:quote}, where evalbook can only take their mean.",
    otherPassCount:
      "{file} states that {stated:count} results passed, and {passes:count} of its results say so. This report goes by the results.",
    otherGroupValue:
      "{file} states {stated:quantity} for {name:quote} in the group {group:quote}, and its questions together give {value:quantity}.",
    valueWithheld: "The score is left out, unless you name it as the `outcome` under `columns`.",
    valueVoids:
      "The run gets no verdict and passes no gate, unless you name the score as the `outcome` under `columns`.",
    valueChosen: "This report uses the value of the samples, since `outcome` names the score.",
    ownMetrics: "{file} also states {values:list}, which evalbook cannot compute from the samples.",
    olderLogs:
      "These logs are left out, because the same model and setup has a newer log of the same task: {files:quote}.",
    earlierTasks:
      "These logs are left out, because they are from a run of the harness that was replaced: {files:quote}. To keep them, remove that run’s samples of the tasks that were run again.",
    joinedTasks:
      "{tasks:quote} {count?is|are} from an earlier run of the harness than the other tasks, and {count?counts|count} as the same model’s. If the model has changed since, remove those samples, or name the newest results file.",
    cachedCopies:
      "{copies:repeat is a copy|repeats are copies} from promptfoo’s cache, and {copies?is|are} left out. Run it with --no-cache to get real attempts.",
  },
});
