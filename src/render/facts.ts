import type { Locale } from "../locales/locale.ts";
import type { Fact, Report } from "../results/report.ts";

/** A report's facts, the task first. A task may name itself more exactly than its title does, as "Binary classification". */
export function factsOf({ facts, taskTitle }: Report, locale: Locale): [task: Fact, ...others: Fact[]] {
  const name = locale.engine.task;
  const task = facts.find((fact) => fact.name === name) ?? { name, value: taskTitle };
  return [task, ...facts.filter((fact) => fact !== task)];
}

/** What a reading is about. A role or a setting keeps its key in sight, since that is what a user writes. */
export function subjectName(subject: string, { page: { subjects }, grammar }: Locale): string {
  const name = Object.hasOwn(subjects, subject) ? subjects[subject as keyof typeof subjects] : subject;
  return name === subject ? subject : grammar.aside(name, subject);
}
