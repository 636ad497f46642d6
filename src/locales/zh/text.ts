import { messages } from "./grammar.ts";

export const text = messages({
  title: "Generated text",
  segments: { one: "segment", many: "segments" },
  facts: { references: "References for each", varies: "varies" },
  /** Why the files are this task's, and why they were read as they were. */
  why: {
    sentencePerLine: "the files hold a sentence on each line",
    holdTexts: "{reference:quote} and {output:quote} hold texts",
    plainText: "it is plain text",
    numberedReferences: "numbered references",
    outputNamedAfterIt: "the output is named after it",
    signature: "sacreBLEU’s signature",
  },
  spacesLeftOut: {
    source: "the spaces between words",
    why: "the script needs none, and the references and the outputs are not cut into words alike",
  },

  terms: {
    eachScore: "each segment’s {name}, added up",
    exact: "outputs that equal a reference",
    normalizedEdits: "the edits that remain",
    word: {
      substitutions: "substituted words",
      deletions: "deleted words",
      insertions: "inserted words",
      length: "words in the references",
      normalizedLength: "words in the normalized references",
      none: "the references have no words",
    },
    char: {
      substitutions: "substituted characters",
      deletions: "deleted characters",
      insertions: "inserted characters",
      length: "characters in the references",
      normalizedLength: "characters in the normalized references",
      none: "the references have no characters",
    },
  },
  metrics: {
    rouge1: {
      name: "ROUGE-1",
      meaning: "The F1 of the words that an output shares with its reference, averaged over the segments.",
    },
    rouge2: {
      name: "ROUGE-2",
      meaning:
        "The F1 of the pairs of neighbouring words that an output shares with its reference, averaged over the segments.",
    },
    rougeL: {
      name: "ROUGE-L",
      meaning: "The F1 of the longest sequence of words that both have in the same order, averaged over the segments.",
    },
    wer: {
      name: "WER",
      meaning: "The words that are substituted, deleted or inserted, as a share of the words in the references.",
    },
    wer_normalized: {
      name: "Normalized WER",
      meaning: "WER after both texts are put in lower case and their punctuation is removed.",
    },
    cer: {
      name: "CER",
      meaning:
        "The characters that are substituted, deleted or inserted, as a share of the characters in the references.",
    },
    cer_normalized: {
      name: "Normalized CER",
      meaning: "CER after both texts are put in lower case and their punctuation is removed.",
    },
    exact_match: {
      name: "Exact match",
      meaning: "The share of outputs that equal a reference, apart from case, punctuation and articles.",
    },
    token_f1: {
      name: "Token F1",
      meaning: "The F1 of the words that an answer shares with its best reference, averaged over the segments.",
    },
  },

  reference: "Reference",
  output: "Output",
  precision: "Precision",
  recall: "Recall",
  ngrams: "{n}-grams",
  characters: "{n:character|characters}",
  length: { word: "{count:word|words}", char: "{count:character|characters}" },
  lengthAndEdits: {
    word: "{count:word|words}, {edits:edit|edits}",
    char: "{count:character|characters}, {edits:edit|edits}",
  },
  edits: {
    letters: { substitution: "S", deletion: "D", insertion: "I" },
    substitution: "Substitution",
    deletion: "Deletion",
    insertion: "Insertion",
    counted:
      "{substitutions:substitution|substitutions}, {deletions:deletion|deletions} and {insertions:insertion|insertions}.",
  },
  chrf: {
    text: "chrF compares characters, so a word with the wrong ending still earns most of its credit. The counts are pooled over all segments, as in sacreBLEU with the signature `{signature}`.",
    figure: {
      title: "Matching character n-grams",
      description:
        "Precision is the share of the outputs’ n-grams that match, and recall the share of the references’. P and R are the means of these bars.",
      axis: "Share that matches",
    },
  },
  bleu: {
    text: "An n-gram is a run of n words. The counts are pooled over all segments, as in sacreBLEU with the signature `{signature}`. Compare BLEU only on the same references and signature.",
    tooShort: "No output has four words, so BLEU is 0 however good they are. Use exact match, token F1 or chrF.",
    penalty: { name: "Brevity penalty", meaning: "It is 1 unless the outputs are shorter than the references." },
    figure: {
      title: "N-gram precision",
      description:
        "{matched:count} of the outputs’ {all:token|tokens} are in the references. Longer n-grams match only where the word order agrees too.",
      axis: "Share of the outputs’ n-grams that match",
    },
  },
  rouge: {
    text: "ROUGE is the usual score for summaries. Case and punctuation are ignored, and words are not stemmed.",
    figure: {
      title: "ROUGE precision, recall and F1",
      description:
        "Low recall means that the outputs leave out words of the references. Low precision means that they add others.",
      axis: "Mean over the segments",
    },
  },
  errorRates: {
    title: "Word and character error rates",
    text: "Each output is aligned with its reference by the fewest edits, and the edits are pooled over all segments. Case and punctuation count, as in jiwer. Insertions can take a rate above 100%.",
    unspaced:
      "This script has no spaces between words, so WER would count a whole sentence as one word. Use the character error rate (CER). Case and punctuation count, as in jiwer.",
    severalReferences: "Each output is compared with the reference that takes the fewest edits.",
    word: { title: "Word errors by kind", axis: "Share of the references’ words" },
    char: { title: "Character errors by kind", axis: "Share of the references’ characters" },
  },
  answers: {
    title: "Exact match and token F1",
    text: "These suit short answers. As in SQuAD, case, punctuation and the articles a, an and the are ignored, and the best reference counts.",
    figure: {
      title: "Exact and partial matches",
      description: "Exact match counts only the first bar. Token F1 gives part of the credit for the second.",
      axis: "Share of the segments",
      exact: "Exact match",
      partly: "Some words match",
      none: "No word matches",
    },
  },
  spread: {
    section: "Scores by segment",
    title: "{name} of each segment",
    ofScores: "{share:percent} of the segments have a perfect score. The worst are on the left.",
    ofErrors: "{share:percent} of the segments have no error. The last bar includes rates above 100%.",
    axis: "Segments",
  },
  byLength: {
    title: "{name} by length of reference",
    word: "Lengths are in words. The number of segments is in brackets, and a small group’s value is uncertain.",
    char: "Lengths are in characters. The number of segments is in brackets, and a small group’s value is uncertain.",
    band: "{from} to {to} ({count:count})",
    lastBand: "{from} or more ({count:count})",
  },
  worked: {
    ownSegment: "This segment ({place}) was chosen to be easy to follow, and may not be typical.",
    illustration: "This sentence is from the wiki, not from this report’s data.",
    howToShow: "To have one of your own segments worked through, set `show: [reference, output]` in report.yaml.",
    ngrams: {
      title: "BLEU on one segment",
      name: "BLEU of this segment",
      meaning: "The report’s BLEU adds up these counts over all segments before it divides.",
      figure: "Matching n-grams",
      description: "An n-gram matches at most as often as a reference has it.",
      line: "{n}-grams: {matched:count}/{all:count}",
      matches: "Matches",
      doesNotMatch: "Does not match",
    },
    alignment: {
      title: "Error rate on one segment",
      name: "{metric} of this segment",
      meaning: "The report’s rate adds up these counts over all segments before it divides.",
      figure: "Alignment",
      description: "The fewest edits that turn the reference into the output. A dash marks a gap.",
    },
  },
  findings: {
    emptyOutputs:
      "{count:count} of {all:output|outputs} {count?is|are} empty, and scored as wrong. Check for failed requests.",
    longOutputs:
      "{count:count} of {all:output|outputs} {count?is|are} more than twice as long as the reference. Check for repetition or added explanations.",
    shortOutputs:
      "The outputs are {shorter:share} shorter than the references, so the brevity penalty multiplies BLEU by {penalty:decimal}.",
    caseAndPunctuation:
      "Many of the errors are only in case or punctuation. Without those, {name} falls from {rate:share} to {normalized:share}.",
  },
  warnings: {
    inCapitals: {
      outputs:
        "Only the outputs are in capitals, so WER, BLEU and chrF count differences of case as errors. `wer_normalized` and `cer_normalized` ignore case.",
      references:
        "Only the references are in capitals, so WER, BLEU and chrF count differences of case as errors. `wer_normalized` and `cer_normalized` ignore case.",
    },
    emptyReferences:
      "{count:reference is|references are} empty, the first at {first}. Any output there counts as wrong. Remove those segments if their references are missing.",
    linesShifted:
      "From about {place}, the outputs fit the reference above or below far better than their own. Check for a missing or an extra line, which would make every score too low.",
    rowsMerged:
      "A quotation mark at {place} makes one cell of several lines. If they are separate segments, save the table as CSV or JSON lines, in which quotation marks are escaped.",
    unicodeDiffers:
      "At {place}, words that look the same count as different, because only one side has no-break spaces or accents as separate characters. Normalize both sides in the same way, such as to NFKC.",
    idsInText:
      "Every line starts with what looks like an id, which is scored as a word. Put the ids in a table, with the columns id, reference and hypothesis.",
    tokenized:
      "Most outputs end in a space and a full stop, so they look tokenized. Detokenize them before you compare BLEU with published scores.",
    noSpaces:
      "The references have few spaces, so the {tokenizer} tokenizer takes whole phrases for words and BLEU is too low. Set `tokenize: char`, or use chrF and CER.",
  },
});
