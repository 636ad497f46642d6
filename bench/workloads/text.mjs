import { join } from "node:path";
import { writeLines } from "./write-lines.mjs";

const VOCABULARY = 20_000;
const TYPES = ["PER", "ORG", "LOC", "MISC"];
const SENTENCE_TOKENS = 20;

/** Common words are short, and far more frequent than the rest. */
function wordFrom(random) {
  const rank = Math.floor(VOCABULARY ** random());
  return (rank ** 2 * 7 + 400).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
}

/** Segments of about `length` words, of which the output changes a third. */
function writeSegments(folder, count, length, random, end) {
  const outputs = [];
  const sentenceOf = (words) => `${words.join(" ").replace(/^./, (letter) => letter.toUpperCase())}.${end}`;
  writeLines(join(folder, "references.txt"), "", count, () => {
    const words = Array.from({ length: length(random) }, () => wordFrom(random) + (random() < 0.06 ? "," : ""));
    const edits = [() => [], () => [wordFrom(random)], () => [wordFrom(random), wordFrom(random)]];
    outputs.push(sentenceOf(words.flatMap((word) => edits[Math.floor(random() * 9)]?.() ?? [word])));
    return sentenceOf(words);
  });
  writeLines(join(folder, "output.txt"), "", count, (line) => outputs[line]);
}

const input = ["output.txt", "--truth", "references.txt"];

export const text = {
  unit: "sentence pairs",
  size: 100_000,
  input,
  peer: { name: "sacreBLEU", script: "text.py", timesFaster: 3, withIntervals: true },
  write: (folder, size, random, { end }) =>
    writeSegments(folder, size, () => 5 + Math.floor(random() * 31), random, end),
};

export const transcript = {
  unit: "words in one segment",
  size: 10_000,
  input,
  peer: { name: "jiwer", script: "transcript.py", timesFaster: 0.5, megabytes: 150 },
  write: (folder, size, random, { end }) => writeSegments(folder, 1, () => size, random, end),
};

export const entities = {
  unit: "tokens",
  size: 1_000_000,
  input: ["run.conll"],
  peer: { name: "seqeval", script: "entities.py", timesFaster: 5, withIntervals: true },
  write(folder, size, random, { end }) {
    const opening = () => `B-${TYPES[Math.floor(random() * TYPES.length)]}`;
    let tag = "O";
    writeLines(join(folder, "run.conll"), "", size, (token) => {
      const goesOn = tag !== "O" && token % SENTENCE_TOKENS && random() < 0.4;
      tag = goesOn ? `I${tag.slice(1)}` : random() < 0.12 ? opening() : "O";
      const predicted = random() < 0.96 ? tag : random() < 0.5 ? "O" : opening();
      return `${wordFrom(random)} ${tag} ${predicted}${end}${(token + 1) % SENTENCE_TOKENS ? "" : end}`;
    });
  },
};
