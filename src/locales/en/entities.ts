import { messages } from "./grammar.ts";

export const entities = messages({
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
  offsets: { starts: "starts", ends: "ends", both: "starts and ends" },
  example: {
    none: "no entity",
    missed: "{type} (missed)",
    spurious: "{type} (spurious)",
    wrongType: "{type} (wrong type)",
    wrongBoundary: "{type} (wrong boundary)",
  },
  findings: {
    weakType:
      "The weakest type is {type:quote}: F1 is {f1:percent} on its {count:entity|entities}, against {overall:percent} overall.",
    missed: "{count:count} of {errors:error|errors} are entities that the model missed entirely.",
    spurious: "{count:count} of {errors:error|errors} are predictions where there is no entity.",
    wrongType: "{count:count} of {errors:error|errors} are entities that were found but given the wrong type.",
    wrongBoundary: "{count:count} of {errors:error|errors} are entities that were found with the wrong boundaries.",
  },
  warnings: {
    noSentences:
      "Nothing tells the sentences apart, so all the rows count as one. There are no intervals, and an entity can run on into the next sentence. Name the sentence with {setting}, or leave an empty line after each.",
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
