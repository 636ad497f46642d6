import { quote } from "../../core/wording.ts";
import { withAllParts } from "../../results/models.ts";
import type { Project } from "../project.ts";
import type { PageWarning } from "../site.ts";
import { summedNames } from "./definitions.ts";

/** The wiki's metrics over columns that no report has. A misspelt column cannot be told from one that is still to come. */
export function unusedMetrics({ team, reports, isWhole, locale }: Project): PageWarning[] {
  const all = withAllParts(reports.map(({ report }) => report));
  return (isWhole ? (team?.definitions.metrics ?? []) : []).flatMap((own) => {
    const { id } = own.metric;
    const ofTask = all.filter(({ task }) => task === own.task);
    const namesData = summedNames(own).length > 0 || own.stated.formula.includes("[");
    if (!namesData || ofTask.some(({ definitions }) => definitions.some((metric) => metric.id === id))) return [];
    const subject = locale.team.omission.subject({ id });
    const reasons = ofTask.flatMap((report) =>
      report.runs.flatMap(({ readings }) =>
        readings.filter((reading) => reading.subject === subject).map(({ why }) => `In ${quote(report.id)} ${why}.`),
      ),
    );
    const [reason = `None is of the task ${own.task}.`] = reasons;
    return { location: own.location, message: `no report has the metric ${quote(id)}. ${reason}` };
  });
}
