import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { writeLines } from "./write-lines.mjs";

const SUBJECTS = 57;
const WORDS = "the sum of two numbers is given so we first divide and then subtract it from both sides".split(" ");
const INPUT = ["--slice", "subject", "--set", "show=[input, reference, output]"];
const peer = { name: "Python's json", script: "logs.py", timesFaster: 1, megabytes: 500, mostMegabytes: 500 };

/** Questions of about 5 kB each: a prompt with examples, and a worked answer. No two have the same text. */
function questionsFrom(random) {
  const prose = Array.from({ length: 4000 }, () => WORDS[Math.floor(random() * WORDS.length)]).join(" ");
  const text = (id, length) => `${id} ${prose.slice(Math.floor(random() * 9000)).slice(0, length)}`;
  return (id) => ({
    question: text(id, 300),
    prompt: text(id, 3000),
    answer: text(id, 1450),
    target: String(id % 1000),
    subject: `subject ${id % SUBJECTS}`,
    isCorrect: random() < 0.56,
  });
}

/** The samples of lm-evaluation-harness: 1 GB at full size. */
export const harness = {
  unit: "questions",
  size: 200_000,
  input: ["samples.jsonl", ...INPUT],
  peer,
  write(folder, size, random) {
    const questionAt = questionsFrom(random);
    writeLines(join(folder, "samples.jsonl"), "", size, (id) => {
      const { question, prompt, answer, target, subject, isCorrect } = questionAt(id);
      const sample = {
        doc_id: id,
        doc: { question, subject },
        target,
        arguments: { gen_args_0: { arg_0: prompt } },
        resps: [[answer]],
        filtered_resps: [target],
        filter: "none",
        metrics: ["match"],
        match: Number(isCorrect),
      };
      return `${JSON.stringify(sample)}\n`;
    });
  },
};

/** A log of Inspect as one JSON object: 1 GB at full size. */
export const inspect = {
  ...harness,
  input: ["log.json", ...INPUT],
  write(folder, size, random) {
    const questionAt = questionsFrom(random);
    const head =
      '{"version": 2, "status": "success", "eval": {"run_id": "1", "task": "sums", "model": "simulated"}, "samples": [';
    writeLines(join(folder, "log.json"), head, size, (id) => {
      const { question, prompt, answer, target, subject, isCorrect } = questionAt(id);
      const sample = {
        id,
        epoch: 1,
        input: question,
        target,
        messages: [{ role: "user", content: prompt }],
        metadata: { subject },
        output: { choices: [{ message: { content: answer } }] },
        scores: { match: { value: isCorrect ? "C" : "I" } },
      };
      return `${id ? "," : ""}\n${JSON.stringify(sample)}`;
    });
    appendFileSync(join(folder, "log.json"), "]}\n");
  },
};
