import { paragraph } from "../../../core/messages.ts";
import type { Run, Section } from "../../../results/report.ts";
import { ANY_SIZE, AT_50, MOST_DETECTIONS } from "../conventions.ts";
import { VERDICT } from "../match.ts";
import { CROWD, DIFFICULT } from "../scene.ts";
import { classesIn, curveOf, mean, type Summary } from "../summary.ts";
import type { Units } from "../units.ts";
import { words } from "../words.ts";
import { shown } from "./coco.ts";

/** Walks from COCO's mAP to VOC07's, changing one rule at a time. */
export function conventionSection(summary: Summary, run: Run): Section {
  const { vocIou } = summary.units.scene;
  const exactArea = mean(
    classesIn(summary).map((own) => curveOf(own, summary, AT_50).toEnvelope().sumOverHits() / own.support),
  );
  const { map, map_50, voc_map, voc07_map } = run.metrics;
  const steps: [rule: string, value: number | null][] = [
    [words.conventionsTable.coco, map.value],
    [words.conventionsTable.iouHalf, map_50.value],
    [words.conventionsTable.exactArea, exactArea],
    [vocIou === 0.5 ? words.conventionsTable.voc : words.conventionsTable.vocAtIou({ vocIou }), voc_map.value],
    [words.conventionsTable.voc07, voc07_map.value],
  ];
  const changes = steps.map(([, value], index) => {
    const before = steps[index - 1]?.[1];
    if (value === null || before == null) return null;
    return Math.abs(value - before) < 1e-12 ? 0 : value - before;
  });
  const text =
    voc_map.value === null
      ? [words.conventionsSection.allDifficult]
      : [
          words.conventionsSection.text({
            map: shown(run, "map"),
            vocMap: shown(run, "voc_map"),
            voc07Map: shown(run, "voc07_map"),
          }),

          matchingAccount(summary.units),
        ];
  return {
    id: "conventions",
    place: "details",
    title: words.conventionsSection.title,
    text,
    formulas: [{ metric: "voc_map" }, { metric: "voc07_map" }],
    figures: [
      {
        kind: "table",
        id: "conventions",
        title: words.conventionsTable.title,
        description: words.conventionsTable.description,
        columns: [
          { title: words.conventionsTable.rule },
          { title: "mAP", format: "percent" },
          { title: words.conventionsTable.change, format: "points" },
        ],
        rows: steps.map(([rule, value], index) => [rule, value, changes[index]]),
      },
    ],
  };
}

/** The differences between the two ways of matching that this run can feel. */
function matchingAccount({ scene, matches: { coco, voc, verdict } }: Units): string {
  const flagged = (flag: number): number => scene.objects.flags.filter((own) => own & flag).length;
  const [difficult, crowds] = [flagged(DIFFICULT), flagged(CROWD)];
  const { found, excused } = coco[ANY_SIZE];
  let [differing, capped] = [0, 0];
  for (let detection = 0; detection < verdict.length; detection++) {
    const isAlike =
      (found[detection] & 1) === voc.found[detection] && (excused[detection] & 1) === voc.excused[detection];
    if (verdict[detection] === VERDICT.overCap) capped++;
    else if (!isAlike) differing++;
  }
  const rules = [
    scene.vocIou !== 0.5 && words.vocMatching.otherIou({ vocIou: scene.vocIou }),
    difficult && words.vocMatching.difficult({ difficult }),
    crowds && words.vocMatching.crowds,
    capped && words.vocMatching.noCap({ capped, mostDetections: MOST_DETECTIONS[scene.overlap] }),
    scene.inPixels && scene.overlap === "box" && words.vocMatching.pixelEdges,
    words.vocMatching.nearestOnly,
  ];
  const finding =
    differing + capped
      ? words.vocMatching.differs({ differing: differing + capped, detections: verdict.length })
      : words.vocMatching.agrees;
  return paragraph(finding, ...rules);
}
