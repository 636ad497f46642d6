import { messages } from "./grammar.ts";

export const entities = messages({
  /** The words inside formulas. */
  symbols: {
    missed: "missed",
    spurious: "spurious",
    type: "type",
    boundary: "boundary",
    true: "true",
    predicted: "pred",
    macro: "macro",
    strict: "strict",
    accuracy: "Accuracy",
  },
  title: "Named entities",
  sentences: { one: "sentence", many: "sentences" },
  errorCount: "Error count",
  facts: { types: "Types", noTypes: "none", tokens: "Tokens", tags: "Tags" },

  /** Why the files are this task's, and why each column has its role. */
  why: {
    holdsTags: "{column:quote} holds tags",
    holdsSpans: "{column:quote} holds entities with offsets",
    rowsAreSpans: "each row is an entity with offsets",
    truthEndsInTags: "the lines of the truth end in tags",
    linesEndInTags: "the lines end in two tags, as CoNLL’s do",
    columnOfSpans: "it holds entities with offsets",
    sharedTexts: "both files have the texts",
    rowIsEntity: "each is one entity",
    lineIsSentence: "each holds the tags of a sentence",
    conll: "CoNLL’s layout",
  },
  /** What was read for a role. */
  sources: {
    lines: "the lines of {file}",
    lastColumn: "the last column of {file}",
    lastColumnButOne: "the last column but one of {file}",
    rowsByDocument: "the rows of {file} by {column}",
  },

  terms: {
    tp: "entities predicted with the right type and boundaries",
    fp: "the other predicted entities",
    fn: "the other true entities",
    missed: "true entities that no prediction overlaps",
    spurious: "predictions that overlap no true entity",
    wrongType: "true entities predicted with the wrong type",
    wrongBoundary: "true entities predicted with other boundaries",
    f1OfType: "F1 of type t",
    types: "types of entity",
    trueTypes: "types of entity in the truth",
    strictCorrect: "correct entities that are well formed on both sides",
    strictTrue: "well-formed true entities",
    strictPredicted: "well-formed predicted entities",
    correctTokens: "tokens with the right tag",
    tokens: "all tokens",
  },
  metrics: {
    precision: {
      name: "Precision",
      meaning: "The share of predicted entities that are exactly right.",
      undefinedWhen: "no entity is predicted",
    },
    recall: {
      name: "Recall",
      meaning: "The share of true entities that are found exactly.",
      undefinedWhen: "there is no true entity",
    },
    f1: {
      name: "F1",
      meaning: "The harmonic mean of precision and recall over whole entities.",
      undefinedWhen: "there is no true or predicted entity",
    },
    f1_macro: {
      name: "Macro F1",
      meaning: "The mean F1 of the types, each counting equally.",
      undefinedWhen: "there is no true or predicted entity",
    },
    f1_strict: {
      name: "Strict F1",
      meaning: "F1 in which an entity must open with B and, in BIOES, close with E or be one S.",
      undefinedWhen: "no entity is well formed",
    },
    token_accuracy: {
      name: "Token accuracy",
      meaning: "The share of tokens with the right tag, O included.",
      undefinedWhen: "there are no tokens",
    },
  },

  outcomes: {
    correct: "Correct",
    missed: "Missed",
    spurious: "Spurious",
    wrongType: "Wrong type",
    wrongBoundary: "Wrong boundary",
  },
  scores: {
    title: "Precision, recall and F1",
    text: "An entity counts only if its type and both its boundaries are right, as in conlleval and seqeval.",
    figure: "Precision, recall and F1 by type",
    description:
      "Low precision means that the model marks too much as this type. Low recall means that it misses some.",
    axis: "Score",
  },
  errors: {
    title: "Kinds of error",
    text: "A true entity is missed if no prediction overlaps it, and a prediction is spurious if it overlaps no true entity. A wrong type has the right words, and a wrong boundary only some of them or too many.",
    figure: "Errors by kind",
    description: "{errors:error|errors}, beside {correct:correct entity|correct entities}.",
    axis: "Entities",
    table: "Errors by type",
    tableDescription: "A spurious entity is listed under its predicted type, and the others under their true type.",
    mostErrors: "These are the {count:count} types with the most errors.",
    type: "Type",
  },
  others: {
    title: "Macro F1, strict F1 and token accuracy",
    text: "Token accuracy is usually far above F1, because most tokens are O and easy. Strict F1 leaves out an entity that opens with I, which F1 accepts.",
    figure: "The same tags, counted four ways",
    description: "Papers and leaderboards nearly always report the first.",
  },
  macro: {
    title: "Macro F1",
    text: "F1 counts every entity equally, so the common types decide it. Macro F1 counts every type equally, and falls when a rare one is done badly.",
    figure: "F1 and macro F1",
    description: "Papers and leaderboards nearly always report the first.",
  },
  marked: {
    section: "Sentences with errors",
    title: "The sentences with the most errors",
    description: "Each entity is marked with its type, and coloured by how it compares with the other line.",
    truth: "Truth",
    predicted: "Predicted",
    entity: "{text} ({type})",
  },
  worked: {
    title: "F1 on one sentence",
    text: "This sentence is from the wiki, not from this report’s data.",
    howToShow: "To see your own sentences marked, set `show: [tokens]` in report.yaml.",
    name: "F1 of this sentence",
    meaning: "The report’s F1 adds up these counts over all sentences before it divides.",
    figure: "One error of each kind",
    description: "A wrong type or boundary costs twice: it is a false positive and a false negative.",
  },
  /** The `side` of the warning `offsetsShifted`. */
  offsets: { starts: "starts", ends: "ends", both: "starts and ends" },
  example: {
    all: "{entities:series}",

    none: "no entity",
    missed: "{type} (missed)",
    spurious: "{type} (spurious)",
    wrongType: "{type} (wrong type)",
    wrongBoundary: "{type} (wrong boundary)",
  },
  findings: {
    weakType:
      "The weakest type is {type:quote}: F1 is {f1:share} on its {count:entity|entities}, against {overall:share} overall.",
    missed: "{count:count} of {errors:error|errors} are entities that the model missed entirely.",
    spurious: "{count:count} of {errors:error|errors} are predictions where there is no entity.",
    wrongType: "{count:count} of {errors:error|errors} are entities that were found but given the wrong type.",
    wrongBoundary: "{count:count} of {errors:error|errors} are entities that were found with the wrong boundaries.",
  },
  warnings: {
    noSentences:
      "Nothing tells the sentences apart, so all the rows count as one. There are no intervals, and an entity can run on into the next sentence. Name the sentence with `columns: {sentence: NAME}` in report.yaml (or --column sentence=NAME), or leave an empty line after each.",
    noEntities: "The truth has no entity, so recall is undefined. Check that the right column was read as the truth.",
    typesDiffer:
      "The predictions have {types:quote}, which the truth seems to call something else. Name the types alike on both sides, and check that the right columns were read.",
    offsetsShifted:
      "Far more entities would be right if the predicted {side} were moved by one. The two files seem to count offsets differently. Count from 0, and end one past the last character, in both.",
    typeNotInTruth:
      "Some predicted types are never in the truth: {types:quote}. Each has an F1 of 0, which lowers macro F1.",
    truthNotStrict:
      "Most true entities do not open with B, as in the IO and IOB1 schemes. F1 allows for that, but strict F1 leaves them out and means little here.",
    schemesDiffer:
      "The predictions use BIOES and the truth BIO. Entities are compared correctly, but token accuracy counts each E and S as wrong.",
  },
});
