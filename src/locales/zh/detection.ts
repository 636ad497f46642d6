// Translates e389ba06
import { messages } from "./grammar.ts";

export const detection = messages({
  symbols: { small: "小", medium: "中", large: "大", mask: "掩码", keypoints: "关键点", hits: "命中", fixed: "修正后" },
  title: "目标检测",
  images: { one: "图像", many: "图像" },
  measures: { box: "IoU", mask: "IoU", keypoints: "OKS" },
  sizes: {
    small: { size: "小", extent: "不超过 32 × 32 像素" },
    medium: { size: "中", extent: "介于 32 × 32 与 96 × 96 像素之间" },
    large: { size: "大", extent: "不小于 96 × 96 像素" },
  },
  nameFor: { box: "{name}", mask: "掩码{name}", keypoints: "关键点{name}" },

  metrics: {
    map: {
      name: "mAP",
      meaning: "COCO 的主指标：平均精确率在所有类别和 0.5 至 0.95 的十个{measure}阈值上的均值。",
      each: "类别 c 的 AP，对十个{measure}阈值取平均",
      atEachThreshold: "{measure}阈值为 t 时各类别 AP 的均值，t = 0.5, 0.55, …, 0.95",
    },
    mapAt: {
      name: "mAP（{measure} {threshold}）",
      loose: "只要求检测结果的位置大致正确时，各类别 AP 的均值。",
      strict: "要求检测结果紧贴目标时，各类别 AP 的均值。",
      each: "类别 c 在{measure} {threshold}下的 AP",
    },
    mapOfSize: {
      name: "mAP（{size}目标）",
      meaning: "在面积{extent}的目标上的 mAP。",
      each: "类别 c 在其{size}目标上的 AP",
    },
    mapOfShapes: {
      mask: {
        name: "掩码 mAP",
        meaning: "按掩码的 IoU 匹配检测结果与目标时的 mAP。",
        each: "类别 c 按掩码计算的 AP，对十个阈值取平均",
      },
      keypoints: {
        name: "关键点 mAP",
        meaning: "按关键点的相似度匹配检测结果与目标时的 mAP。",
        each: "类别 c 按关键点计算的 AP，对十个阈值取平均",
      },
    },
    recallOfBest: {
      name: "平均召回率@1",
      meaning: "每张图像上每个类别只取分数最高的一个检测结果时，找到的目标占比。",
      each: "每张图像只取分数最高的一个检测结果时类别 c 的召回率，对十个{measure}阈值取平均",
    },
    recallWithin: {
      name: "平均召回率@{most}",
      meaning: "每张图像上每个类别只取分数最高的{most}个检测结果时，找到的目标占比。",
      each: "每张图像只取分数最高的{most}个检测结果时类别 c 的召回率，对十个{measure}阈值取平均",
    },
    poseRecallAt: {
      name: "平均召回率（OKS {threshold}）",
      meaning: "以不低于{threshold}的 OKS 找到的目标占比，对各类别取平均。",
      each: "类别 c 在 OKS {threshold}下的召回率",
    },
    recallOfSize: {
      name: "平均召回率（{size}目标）",
      meaning: "在面积{extent}的目标上的平均召回率。",
      each: "类别 c 在其{size}目标上的平均召回率",
    },
    voc: {
      name: "VOC mAP",
      meaning: "按 PASCAL VOC 自 2010 年起的规则算出的各类别 AP 的均值：只用一个 IoU 阈值，并计算精确面积。",
      each: "类别 c 的包络线下的面积",
    },
    voc07: {
      name: "VOC07 mAP",
      meaning: "按 PASCAL VOC 2007 年的规则算出的各类别 AP 的均值：每条曲线取十一个点。",
      each: "类别 c 的包络线在召回率 0, 0.1, …, 1 处的均值",
    },
  },
  classSets: {
    all: { meaning: "标注中有目标的类别数", whenEmpty: "标注中没有目标" },
    ofSize: { meaning: "标注中有{size}目标的类别数", whenEmpty: "标注中没有{size}目标（{extent}）" },
    mask: {
      meaning: "标注中有掩码的类别数",
      whenFaulty: "掩码无法计分，设置 `overlap: mask` 可查看原因",
    },
    keypoints: {
      meaning: "标注中有关键点的类别数",
      whenFaulty: "关键点无法计分，设置 `overlap: keypoints` 可查看原因",
    },
    voc: {
      meaning: "除困难目标和密集区域外仍有目标的类别数",
      whenEmpty: "标注中没有 VOC 计入的目标",
    },
  },
  classTerms: {
    objects: "标注中该类别的目标数",
    apAtEachThreshold: "{measure}阈值为 t 时该类别的 AP，t = 0.5, 0.55, …, 0.95",
    envelope: "{measure} {threshold}下的包络线在召回率 0, 0.01, …, 1 处的取值之和",
    found: "{measure}阈值为 t 时找到的目标数，t = 0.5, 0.55, …, 0.95",
    vocObjects: "该类别中除困难目标和密集区域外的目标数",
    vocEnvelope: "按 VOC 的规则，包络线在每个找到的目标处的取值之和",
    voc07Envelope: "按 VOC 的规则，包络线在召回率 0, 0.1, …, 1 处的取值之和",
  },
  classMetrics: {
    ap: { name: "AP", meaning: "一个类别的 PR 曲线下的面积，对十个{measure}阈值取平均。" },
    apAt: {
      name: "AP（{measure} {threshold}）",
      meaning: "{measure}阈值为{threshold}时，一个类别的 PR 曲线下的面积。",
    },
    recall: { name: "平均召回率", meaning: "一个类别的目标中被找到的占比，对十个{measure}阈值取平均。" },
    voc: { name: "VOC AP", meaning: "按 PASCAL VOC 的方式匹配时，一个类别的插值 PR 曲线下的精确面积。" },
    voc07: {
      name: "VOC07 AP",
      meaning: "按 PASCAL VOC 的方式匹配时，一个类别的插值精确率在十一个召回率处的均值。",
    },
    noObjects: "标注中没有该类别的目标",
    noVocObjects: "标注中该类别没有 VOC 计入的目标",
  },

  why: {
    records: "每条记录包含一张图像的框和分数",
    voc: "文件是 VOC XML",
    coco: "文件是 COCO JSON",
    outlines: "文件夹中是记录轮廓的文本文件",
    boxes: "文件夹中是记录框的文本文件",
  },
  read: {
    subjects: { objects: "目标", detections: "检测结果", images: "图像" },
    forms: {
      xywh: "左、上、宽、高",
      xyxy: "左、上、右、下",
      yxyx: "上、左、下、右",
      cxcywh: "中心 x、中心 y、宽、高",
    },
    scales: { pixels: "像素", fractions: "占图像的比例" },
    boxes: "{file}，依次为{form}，以{scale}表示",
    scoreFirst: "{file}，依次为{form}，以{scale}表示，分数在最前",
    scoreLast: "{file}，依次为{form}，以{scale}表示，分数在最后",
    mask: "{file}，读作掩码",
    outlines: "{file}，读作轮廓，以占图像的比例表示",
    keypoints: "{file}，读作关键点，以像素表示",
    whyForm: {
      stated: "你设置了 `boxes`",
      coco: "它是 COCO JSON",
      voc: "它是 VOC 格式",
      torchvision: "与 torchvision 的写法一致",
      noBoxes: "没有任何框",
      fractions: "数值是比例，与 YOLO 文本一致",
      notCorners: "若读作角点坐标，有些框的尺寸会是负数",
      outlines: "各行是 YOLO 轮廓",
    },
    onGrid: "各行是 YOLO 轮廓；尺寸未知的图像按{side} × {side}像素处理",
    overlap: { box: "框的 IoU", mask: "掩码的 IoU", keypoints: "目标关键点相似度（OKS）" },
    whyOverlap: {
      stated: "你设置了 `overlap`",
      mask: "该运行有掩码，没有框",
      keypoints: "该运行有关键点，没有框",
      boxesAnd: {
        mask: "该运行有框；设置 `overlap: mask` 可得到掩码的全部指标",
        keypoints: "该运行有框；设置 `overlap: keypoints` 可得到关键点的全部指标",
      },
    },
    paired: "与标注中的配对",
    imagesPaired: { oneFile: "双方各是一张图像的文件", byName: "按文件名", byId: "按 id" },
    classesPaired: {
      byName: "按名称",
      byOwnNames: "按该运行自己的文件中的名称",
      byId: "按标注的类别 id",
      byNumber: "按编号",
      byList: "按类别名称列表",
      afterOffset: "先加上{offset}，再{how}",
    },
  },
  facts: {
    objects: "目标",
    classes: "类别",
    crowds: "密集区域（crowd）",
    difficult: "困难目标（difficult）",
    unlabelled: "未标注关键点",
  },
  unused: {
    sigmas: "没有对关键点计分",
    boxes: "没有对框计分",
    iou: "VOC 的指标对关键点无定义",
    fixedForm: "这些格式已经规定了框的写法，而这些框也符合规定",
  },

  findings: {
    weakestClass:
      "最弱的类别是{label:quote}，在{objects:count}个目标上的 AP 为{value:share}。各类别的均值为{average:share}。",
    costliestError:
      "损失最大的错误类型是“{name}”。只修正这一类错误，{measure} 0.5 下的 mAP 就会从{actual:share}升至{fixed:share}。",
    smallObjects: "小目标的检测效果较差：其 mAP 为{small:share}，而大目标为{large:share}。",
  },

  mapSection: {
    title: "平均精确率均值（mAP）",
    text: "检测结果的类别正确，且与目标的重叠足够大，才算正确。如果一个类别的目标大多被找到，而误报的分数又低，平均精确率（AP）就高。mAP 是标注中{classes:count}个类别的 AP 的均值。",
    mask: "这里是掩码 AP：重叠程度在掩码上逐像素计算。",
    keypoints: "这里是关键点 AP：重叠程度用目标关键点相似度（OKS）衡量。",
    beside: {
      mask: "该运行既有框，也有掩码。掩码 mAP 评估的是掩码，其余指标评估的都是框。",
      keypoints: "该运行既有框，也有关键点。关键点 mAP 评估的是关键点，其余指标评估的都是框。",
    },
    range: "AP 最低的是{worst:quote}，为{lowest:percent}；最高的是{best:quote}，为{highest:percent}。",
  },
  classesChart: { title: "各类别的 AP", description: "虚线是 mAP，为{map}。" },

  errorsSection: {
    title: "错误类型",
    text: "每个误报和每个漏检的目标，都属于六种错误类型之一（TIDE，Bolya 等，2020）。",
    noCost: "单独修正任何一类错误，都不会提高{measure} 0.5 下的 mAP。",
    caution:
      "分数低的错误造成的损失很小，所以最常见的类型未必损失最大。各类损失不能相加，因为修正一类错误会改变其他类型的损失。",
  },
  errorTypes: {
    wrongClass: "类别错误",
    wrongClassMeaning: "检测结果与另一类别的目标吻合",
    poorFit: { box: "框不准", mask: "掩码不准", keypoints: "姿态不准" },
    poorFitMeaning: "类别正确，但{measure}在 0.1 与 0.5 之间",
    bothWrong: "两者皆错",
    bothWrongMeaning: {
      box: "框不准，且落在另一类别的目标上",
      mask: "掩码不准，且落在另一类别的目标上",
      keypoints: "姿态不准，且落在另一类别的目标上",
    },
    duplicate: "重复检测",
    duplicateMeaning: "该目标已与分数更高的检测结果匹配",
    background: "背景误报",
    backgroundMeaning: "与每个目标的{measure}都不超过 0.1",
    missed: "漏检",
    missedMeaning: "目标没有任何检测结果，连位置不准或类别错误的也没有",
  },
  errorCostWorking: {
    name: "“{name}”造成的损失",
    nameWithoutCost: "一类错误造成的损失",
    meaning: "只修正这一类错误时，{measure} 0.5 下的 mAP 能提高多少。",
    mended: "没有这些错误时，{measure} 0.5 下的 mAP",
    actual: "{measure} 0.5 下实测的 mAP",
  },
  errorsChart: {
    title: "各类错误造成的 mAP 损失",
    description: "每个条形表示只修正该类错误时，{measure} 0.5 下的 mAP 能提高多少。",
    axis: "mAP 损失（百分点）",
    series: "mAP 损失",
  },
  errorCountsTable: {
    title: "错误数量",
    description: "所有检测结果都计入，无论分数多低。",
    type: "类型",
    meaning: "含义",
    count: "数量",
  },

  sizesSection: {
    title: "目标尺寸",
    text: "小目标的面积不超过 32 × 32 像素，大目标不小于 96 × 96。标注中有{small}个小目标、{medium}个中目标和{large}个大目标。各尺寸的类别构成不同，所以三个值的平均并不等于总体 mAP。",
    keypoints:
      "中目标的面积介于 32 × 32 与 96 × 96 像素之间，更大的是大目标。标注中有{medium}个中目标和{large}个大目标。COCO 没有小目标的关键点 AP。",
  },
  sizesChart: {
    title: "各尺寸的 mAP 与平均召回率",
    description: "某个尺寸的目标很少时，它的数值不太可靠。",
    axis: "数值",
    category: "{size}目标，{objects:count}个",
    averageRecall: "平均召回率",
  },

  fitSection: {
    title: "{measure}阈值",
    text: "交并比（IoU）是检测结果与目标重叠的面积，除以两者合起来覆盖的面积。IoU 阈值为 0.5 时 mAP 为{map50}，阈值为 0.75 时为{map75}。两者若有差距，说明目标找到了，但定位不准。",
    keypoints:
      "OKS 阈值为 0.5 时 mAP 为{map50}，阈值为 0.75 时为{map75}。两者若有差距，说明目标找到了，但关键点的位置不准。",
  },
  iouThresholdsChart: {
    title: "各{measure}阈值下的 mAP",
    description: "阈值越高，要求贴合得越紧。虚线是十个点的均值，即 mAP，为{map}。",
    x: "{measure}阈值",
  },

  maskSection: {
    title: "掩码 IoU",
    text: "两个掩码的 IoU，是两者共有的像素数，除以两者合起来覆盖的像素数。在 IoU 0.5 下共有{hits:count}对匹配，样例是位于中位数的那一对。",
    sizes: "与 pycocotools 一样，如果检测结果同时带有框，就按框的面积划分尺寸。",
    name: "图像{image:quote}上一个{label:quote}的 IoU",
    meaning: "两个掩码共有的像素，在分母中只计一次。",
    shared: "两个掩码共有的像素数",
    predicted: "预测掩码的像素数",
    actual: "标注掩码的像素数",
    chart: "已匹配掩码的 IoU",
    description: "一对匹配在不超过其 IoU 的每个阈值下都算数，所以右侧的条形对 mAP 贡献最大。虚线是中位数。",
    count: "匹配数",
  },
  keypointSection: {
    title: "目标关键点相似度（OKS）",
    text: "每个已标注的关键点，位置完全准确时得 1 分，偏离越远得分越低。目标越大，或关键点的 σ 越大，容许的距离就越大。OKS 是这些得分的均值，在匹配时代替 IoU。在 OKS 0.5 下共有{hits:count}对匹配，样例是位于中位数的那一对。",
    pointName: "其中最差的关键点{name:quote}的相似度",
    pointMeaning: "得分随距离按高斯函数衰减。",
    distance: "与真实关键点的距离，单位为像素",
    area: "目标的面积，单位为像素",
    sigma: "该关键点的常数",
    name: "图像{image:quote}上一个{label:quote}的 OKS",
    meaning: "未标注的关键点不计入。",
    similarities: "关键点 i 的相似度",
    labelled: "已标注的关键点数",
    chart: "各关键点的平均相似度",
    description: "按 OKS 0.5 下的各对匹配统计，最差的排在最前。虚线是这些匹配的平均 OKS。",
    weakest: "这是{all}个关键点中最弱的{shown}个。",
    axis: "平均相似度",
    unnamed: "关键点{number}",
  },

  recallSection: {
    title: "平均召回率",
    text: "平均召回率是找到的目标占比，不考虑误报。它大致是只改进置信度所能达到的最高 mAP。对各类别和十个{measure}阈值取平均后，这里的值为{recall}。",
  },
  recallChart: {
    title: "各检测数上限下的平均召回率",
    description: "上限针对每张图像上的每个类别。上限为 1 时，每张图像上每个类别最多只能找到一个目标。",
    axis: "平均召回率",
    category: "前{cap}个",
    averageRecall: "平均召回率",
    byThreshold: "各 OKS 阈值下的召回率",
    byThresholdDescription: "平均召回率是 0.5 至 0.95 全部十个阈值上的均值。",
    allThresholds: "全部十个",
    threshold: "OKS {threshold}",
  },

  conventionsSection: {
    title: "COCO、VOC 与 VOC07 的比较",
    text: "同样的检测结果，按 COCO 的规则得{map}，按 PASCAL VOC 的规则得{vocMap}，按 VOC 2007 的规则得{voc07Map}。三者都叫 mAP，所以只能比较按相同规则算出的数值。表中列出了每条规则的影响。",
    allDifficult: "VOC 的规则在这里给不出得分，因为所有目标都被标为困难目标。",
  },
  conventionsTable: {
    title: "从 COCO 到 VOC07，每次改一条规则",
    description: "每一行在上一行的基础上改动一条规则。变化的单位是百分点（pp）。",
    rule: "规则",
    change: "变化",
    coco: "COCO：十个 IoU 阈值，101 个召回率点",
    iouHalf: "只用 IoU 0.5",
    exactArea: "用精确面积代替 101 个召回率点",
    voc: "VOC：用它自己的匹配方式",
    vocAtIou: "VOC：用它自己的匹配方式，IoU 取{vocIou}",
    voc07: "VOC07：用 11 个召回率点代替面积",
  },
  vocMatching: {
    differs: "在{detections:count}个检测结果中，VOC 的匹配方式对{differing:count}个的判定与 COCO 在 IoU 0.5 下的不同。",
    agrees: "虽然规则不同，但在这里，VOC 的匹配方式对每个检测结果的判定都与 COCO 在 IoU 0.5 下的一致。",
    otherIou: "按这份报告的设置，VOC 要求 IoU 达到{vocIou}。",
    difficult: "VOC 不计入{difficult:count}个困难目标，而 COCO 计入。",
    crowds: "对于落在密集区域上的检测结果，VOC 只忽略与整个区域吻合的，COCO 则忽略区域内的所有检测结果。",
    noCap: "有{capped:count}个检测结果超出了 COCO 的上限（{mostDetections}个），VOC 仍将其计入。",
    pixelEdges: "VOC 把框两侧的边都算作像素，所以框的宽和高各多一个像素。",
    nearestOnly: "VOC 只尝试 IoU 最高的目标；如果该目标已被匹配，COCO 会再尝试下一个。",
  },

  classCurvesSection: {
    title: "PR 曲线",
    text: "各类别的曲线都按{measure} 0.5 绘制。曲线未到右端就降为 0，说明有些目标始终没有找到；曲线很早就下垂，说明误报的分数很高。",
    selection: "在{classes:count}个类别中，先显示最常见的{commonest}个，再显示有正确检测结果的类别中最弱的几个。",
  },
  prChart: {
    title: "各类别平均的 PR 曲线",
    description: "每个召回率处，各类别插值精确率的均值。每条曲线下的面积就是相应{measure}阈值下的 mAP。",
    overlay: "每次运行一条曲线：{measure} 0.5 下的插值精确率，对各类别取平均。越高越好。",
    series: "{measure} {threshold}",
    recall: "召回率",
    precision: "精确率",
    envelope: "包络线",
    measured: "实测值",
  },
  classCurveChart: { description: "{support:count}个目标中找到{found:count}个。{measure} 0.5 下的 AP 为{ap}。" },

  workedMatchesSection: {
    title: "计算示例：匹配检测结果",
    wholeClass: "类别{label:quote}很小，可以手算：它有{objects:count}个目标和{detections:count}个检测结果。",
    partOfClass:
      "本例只取类别{label:quote}的一部分：它在{images:count}张图像上的{objects:count}个目标，以及这些图像上该类别分数最高的{detections:count}个检测结果。算出的 AP 只针对这一部分。",
    text: "按分数从高到低逐个考察检测结果。如果它与某个尚未匹配的同类目标的{measure}不低于 0.5，就算命中。每看完一行，精确率是命中数除以已考察的检测结果数，召回率是命中数除以目标数{objects:count}。",
  },
  workedMatchesTable: {
    title: "{label:quote}的检测结果，按分数从高到低",
    titleOfPart: "{images:count}张图像上{label:quote}的检测结果，按分数从高到低",
    description: "{measure}是相对于决定该判定的那个目标而言的。类别错误时，那个目标属于另一类别。",
    score: "分数",
    verdict: "判定",
    hitsSoFar: "累计命中",
    precision: "精确率",
    recall: "召回率",
    image: "图像",
    hit: "命中",
    inCrowd: "在密集区域内：不计入",
    onIgnoredPose: "在被忽略的目标上：不计入",
    insideOut: "尺寸为负：不计入",
    tally: "{hits}/{seen}",
  },
  workedAreaSection: {
    title: "计算示例：从匹配到 AP",
    text: "包络线也称插值精确率，是召回率不低于某个值时的最高精确率。召回率最高达到{recall:percent}，此后的精确率记为 0。AP 是包络线的平均高度，有三种算法。这里三种都采用 COCO 的匹配方式。",
  },
  workedCurveChart: {
    title: "{label:quote}的 PR 曲线",
    description:
      "每个点对应表中计入的一行。命中使曲线右移，错误使曲线下移。包络线填平了曲线的凹陷，它下方的面积就是 AP。",
  },
  envelopeSteps: {
    hits: "包络线第 s 级台阶上的命中数",
    recalls: "包络线第 s 级台阶上的召回率采样点数",
    height: "该级台阶的高度",
  },
  workedAreaWorking: {
    name: "精确面积（VOC 的算法）",
    meaning: "每命中一次，就多召回一个目标。",
    objects: "标注中的目标数",
  },
  sampledAreaWorking: {
    name: "取{recalls}个召回率点（{rules}的算法）",
    meaning: "在召回率{listed}处对包络线采样。",
  },

  pictures: {
    loss: "1 − F1",
    score: "F1",
    objects: "{count:count}个目标，漏检{missed:count}个",
    detections: "正确{found:count}个，误报{wrong:count}个",
    outcome: "找到{found:count}个，漏检{missed:count}个，误报{wrong:count}个",
    cut: "{outcome}。{all:count}个图形中只画出{drawn:count}个。",
    title: "最差图像一览",
    description:
      "先按每张图像的 F1 排序，再按错误数排序。分数不低于{threshold:quantity}的检测结果才计入，该运行的总体 F1 在这个阈值下最高；匹配按{measure} 0.5 进行。",
    noDetections: "该运行没有检测结果，所以这里显示的是目标最多的图像。",
    legend: {
      true: "已找到的真实目标",
      found: "正确的检测结果",
      missed: "漏检的目标",
      false: "误报",
      ignored: "被忽略的目标",
    },
    object: "{kind}：{label}",
    detection: "{verdict}：{label}，分数{score:quantity}",
    scored: "{label} {score}",
  },

  warnings: {
    imagesWithoutTruth:
      "该运行有{count:count}张图像没有标注文件（{images}）。这样的图像视为背景，所以其上的检测结果都是误报。",
    boxesFitAnotherForm: "该运行的框是按{form}读取的，但若按{better}（{formName}）读取，与目标要吻合得多。",
    boxesMissObjects:
      "该运行几乎没有哪个框与任何类别的目标重叠。请确认框的坐标依次为{formName}，并且对应原始图像的尺寸，而不是缩放后的模型输入。",
    unlistedObjects:
      "有{count:count}条标注的图像或类别没有在标注文件中列出，与 pycocotools 一样不予计入。第一条位于{first}。",
    insideOut:
      "有{count:count}个框的宽或高为负，第一个位于{first}。与 pycocotools 一样，这样的框不会与任何对象匹配；若面积为负，则被忽略。",
    zeroArea:
      "有{count:count}个目标带有框，面积却为 0，第一个位于{first}。与 pycocotools 一样，这样的目标算作小目标。请给出每个目标的像素面积。",
    emptyMasks:
      "有{count:count}个掩码没有覆盖任何像素，第一个位于{first}。空掩码不会与任何对象匹配，所以算作漏检或误报。",
    boxesAsMasks:
      "有{count:count}个检测结果只有框，没有掩码，第一个位于{first}。与 pycocotools 一样，把填满的框当作掩码计分。",
    posesOfZeroArea:
      "有{count:count}个目标带有关键点，面积却为 0，第一个位于{first}。OKS 要用每个距离除以面积，所以只有完全准确的关键点才能匹配。请给出每个目标的像素面积，或它的框的面积。",
    shapesMissObjects:
      "该运行几乎没有哪个检测结果落在任何类别的目标上。请确认 x 在 y 之前，并且位置对应原始图像，而不是缩放后的模型输入。",
    repeatedObjectsDropped:
      "标注中有{repeats:count}个框列出了两次，第一个位于{location}。与 Ultralytics 一样，每个只计一次。",
    repeatedObjectsKept:
      "标注中有{repeats:count}个框列出了两次，第一个位于{location}。与 pycocotools 一样，每个都计两次，所以其中一份通常会成为漏检。",
    classesDisagree: "与目标重叠的框，类别几乎都与该目标不同。请检查运行和标注的类别编号是否一致。",
    detectionsCapped:
      "COCO 的指标对每张图像上的每个类别只计入分数最高的{mostDetections}个检测结果，因此{images:count}张图像上的{cut:count}个检测结果未计入。只被这些结果找到的目标算作漏检。VOC 的指标没有这个上限。",
    posesCapped:
      "关键点 AP 对每张图像上的每个类别只计入分数最高的{mostDetections}个检测结果，因此{images:count}张图像上的{cut:count}个检测结果未计入。",
    noDetections: "该运行没有检测结果，所以每个目标都算作漏检。",
    imagesWithoutDetections:
      "该运行在{count:count}张有目标的图像上没有检测结果（{images}），这些目标都算作漏检。如果模型只在部分图像上运行过，请从标注中删去其余图像。",
    classNeverPredicted: "该运行从未检测出{labels:quote}，其 AP 为 0。",
    classNotInTruth: "标注中没有{labels:quote}的目标。这样的类别没有 AP，所以它的误报不会降低 mAP。",
  },
});
