import { paragraph } from "../../../core/messages.ts";
import type { SectionDeclaration } from "../../../engine/declaration.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { TableFigure } from "../../../results/figure.ts";
import { ANY_SIZE, AT_50, MOST_DETECTIONS } from "../conventions.ts";
import { VERDICT } from "../match.ts";
import { CROWD, DIFFICULT } from "../scene.ts";
import { type Context, classesIn, curveOf, mean } from "../summary.ts";
import type { Units } from "../units.ts";
import { shown } from "./coco.ts";

export function conventionSection({
  summary: { units },
  run,
  locale,
}: Context): SectionDeclaration<Context> | undefined {
  if (units.scene.overlap === "keypoints") return undefined;
  const { conventionsSection: say, vocMatching } = locale.detection;
  const [map, vocMap, voc07Map] = ["map", "voc_map", "voc07_map"].map((id) => shown(run, id));
  return {
    place: "details",
    title: say.title,
    text:
      run.metrics.voc_map.value === null
        ? say.allDifficult
        : [say.text({ map, vocMap, voc07Map }), matchingAccount(units, vocMatching)],
    metrics: ["voc_map", "voc07_map"],
    figures: ["conventions"],
  };
}

/** Walks from COCO's mAP to VOC07's, changing one rule at a time. */
export function conventionTable({ summary, run, locale }: Context): TableFigure {
  const { conventionsTable: say, metrics } = locale.detection;
  const { vocIou } = summary.units.scene;
  const exactArea = mean(
    classesIn(summary).map((own) => curveOf(own, summary, AT_50).toEnvelope().sumOverHits() / own.support),
  );
  const { map, map_50, voc_map, voc07_map } = run.metrics;
  const steps: [rule: string, value: number | null][] = [
    [say.coco, map.value],
    [say.iouHalf, map_50.value],
    [say.exactArea, exactArea],
    [vocIou === 0.5 ? say.voc : say.vocAtIou({ vocIou }), voc_map.value],
    [say.voc07, voc07_map.value],
  ];
  const changes = steps.map(([, value], index) => {
    const before = steps[index - 1]?.[1];
    if (value === null || before == null) return null;
    return Math.abs(value - before) < 1e-12 ? 0 : value - before;
  });
  return {
    kind: "table",
    id: "conventions",
    title: say.title,
    description: say.description,
    columns: [
      { title: say.rule },
      { title: metrics.map.name, format: "percent" },
      { title: say.change, format: "points" },
    ],
    rows: steps.map(([rule, value], index) => [rule, value, changes[index]]),
  };
}

/** The differences between the two ways of matching that this run can feel. */
function matchingAccount(
  { scene, matches: { coco, voc, verdict } }: Units,
  say: Locale["detection"]["vocMatching"],
): string {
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
    scene.vocIou !== 0.5 && say.otherIou({ vocIou: scene.vocIou }),
    difficult && say.difficult({ difficult }),
    crowds && say.crowds,
    capped && say.noCap({ capped, mostDetections: MOST_DETECTIONS[scene.overlap] }),
    scene.inPixels && scene.overlap === "box" && say.pixelEdges,
    say.nearestOnly,
  ];
  const finding =
    differing + capped ? say.differs({ differing: differing + capped, detections: verdict.length }) : say.agrees;
  return paragraph(finding, ...rules);
}
