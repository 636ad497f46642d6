// Translates fab8ca8f
import { messages } from "./grammar.ts";

export const segmentation = messages({
  symbols: { true: "真实", pixels: "像素数", correct: "正确数" },
  title: "图像分割",
  images: { one: "图像", many: "图像" },
  pixels: { one: "像素", many: "像素" },
  void: "（忽略）",
  loss: "1 − mIoU",

  classTerms: {
    tp: "该类别中被找到的像素数",
    fp: "被预测为该类别的其他像素数",
    fn: "该类别中被漏掉的像素数",
    actual: "标注中该类别的像素数",
    predicted: "预测中该类别的像素数",
    intersection: "在标注 A 和预测 B 中都属于该类别的像素数",
    union: "至少在一方中属于该类别的像素数",
  },
  classMetrics: {
    intersection: { name: "交集", meaning: "标注和预测都归入该类别的像素。" },
    union: { name: "并集", meaning: "标注或预测归入该类别的像素。" },
    iou: { name: "IoU", meaning: "标注与预测重叠的面积，除以两者合起来覆盖的面积。" },
    dice: { name: "Dice", meaning: "重叠面积除以标注面积与预测面积的均值，等于按像素计算的 F1。" },
  },
  terms: {
    classes: "标注或预测中出现的类别数",
    trueClasses: "标注中的类别数",
    pixels: "标注不是忽略标签的像素总数",
    correct: "类别预测正确的像素数",
    iouOfClass: "类别 c 的 IoU",
    diceOfClass: "类别 c 的 Dice",
    pixelsOfClass: "标注中类别 c 的像素数",
    imageScores: "每张图像各自的 mIoU 之和",
    scoredImages: "不全是忽略标签的图像数",
  },
  metrics: {
    miou: { name: "mIoU", meaning: "预测区域与真实区域的重叠程度，对各类别等权平均。" },
    pixelAccuracy: { name: "像素准确率", meaning: "类别预测正确的像素占比。" },
    meanDice: { name: "平均 Dice", meaning: "各类别 Dice 系数的均值。它不会低于 mIoU。" },
    weightedIou: { name: "频率加权 IoU", meaning: "各类别的 IoU 按其真实面积加权的均值。" },
  },
  rivalOfMiou: "有些工具则先对每张图像单独计分，再取均值",
  allVoid: "标注的每个像素都是忽略标签",

  read: {
    subjects: { masks: "掩码", voidLabel: "忽略标签" },
    arePng: "文件是 PNG 掩码",
    masks: "{run:quote}对照{truth:quote}",
    byName: "按文件名配对",
    oneFileEach: "各只有一个文件",
    noVoidLabel: "无",
    byDefault: "这是默认值",
    blackAndWhite: "0 为{black:quote}，255 为{white:quote}",
    noOtherValue: "掩码中没有其他值，也没有指定忽略标签",
  },
  facts: {
    task: "语义分割",
    classes: "类别",
    noClasses: "无",
    leftOut: "未计入",
    unpredicted: "{all:count}个标注掩码中没有预测的{count:count}个",
    unpredictedRange: "{all:count}个标注掩码中没有预测的{fewest:count}～{most:count}个",
  },

  dummy: { name: "多数类", description: "把每个像素都预测为{label:quote}" },
  findings: {
    weakestClass: "最弱的类别是{label:quote}，IoU 为{value:share}。",
    predictedAs: "它有{share:share}的像素被预测为{other:quote}。",
    wronglyIncludes: "预测为{label:quote}的像素中，有{share:share}其实是{other:quote}。",
    smallClassesWorse: "像素准确率为{accuracy:share}，掩盖了小类别上的错误：对所有类别一视同仁的 mIoU 为{miou:share}。",
  },

  overlapSection: {
    title: "交并比（IoU）",
    text: "一个类别的 IoU，是标注（A）与预测（B）重叠的面积，除以两者合起来覆盖的面积。所有图像的像素合并计算。与 mmsegmentation 一样，mIoU 是对标注或预测中出现的{classes:count}个类别取均值。",
    range: "IoU 最低的是{worst:quote}，为{lowest:percent}；最高的是{best:quote}，为{highest:percent}。",
    weakestWorked: "公式只列出最弱的{worked}个类别。",
  },
  iouChart: { title: "各类别的 IoU", description: "虚线是 mIoU，为{mean:percent}。", axis: "IoU" },
  boxesPanel: {
    title: "移动这两个框",
    outside: "保持不变",
    finding: "A 覆盖{actual:count}个像素，B 覆盖{predicted}个，两者重叠{shared}个。",
  },

  pixelAccuracySection: {
    title: "混淆矩阵与像素准确率",
    text: "在{pixels:count}个像素中，有{correct:count}个的类别预测正确。",
    voidLeftOut: "其中不含标注为忽略标签{voidLabel}的{dropped:count}个像素（占全部像素的{share:percent}）。",
  },

  imagesSection: {
    title: "各图像的得分",
    text: "这里对每张图像单独计分，只考虑它自己的标注或预测中出现的类别。哪怕只有零星几个像素被预测为图中没有的类别，得分也可能大幅下降，所以还要看错误像素的占比。",
  },
  worstImagesTable: {
    title: "最差的图像",
    description: "按每张图像各自的 mIoU 排序。主要错误写作“真实类别 → 预测类别”。",
    image: "图像",
    wrongPixels: "错误像素",
    mainMistake: "主要错误",
    noMistake: "无",
  },
  pictures: {
    title: "最差图像一览",
    description:
      "按每张图像各自的 mIoU 从低到高排列。带忽略标签的像素不着色。下表给出每张图像主要错误的真实类别和预测类别。",
    caption: "mIoU 为{miou:percent}，{wrong:percent}的像素有误",
    truth: "标注",
    prediction: "预测",
    difference: "差异",
    wrong: "错误像素",
    others: "其他类别",
  },
  imagesChart: {
    title: "各图像的 mIoU",
    description: "{images:count}张图像各自的 mIoU。虚线是合并所有像素算出的总体 mIoU。",
    x: "图像的 mIoU",
    images: "图像数",
  },

  frequenciesSection: {
    title: "类别不平衡",
    text: "像素准确率和频率加权 IoU 主要由最大的几个类别决定。只要{description}，像素准确率就有{pixelAccuracy}，而 mIoU 为{miou}。如果频率加权 IoU 高于 mIoU，说明小类别的表现不如大类别。",
  },
  frequenciesChart: {
    title: "类别频率",
    description: "各类别的像素占比。预测的条形更长，说明模型过多地预测了该类别。",
    largestOnly: "图中只显示{classes:count}个类别中最大的{shown}个。",
    axis: "像素占比",
    truth: "标注",
    prediction: "预测",
  },

  diceSection: {
    title: "Dice 系数",
    text: "Dice 常用于医学影像，它衡量的重叠与 IoU 相同，只是把重叠面积计两次。公式展示的是 IoU 最低的类别{label:quote}。",
  },
  diceChart: {
    title: "各类别的 IoU 与 Dice",
    description: "Dice 不会低于 IoU，两者给各类别排出的顺序相同。",
    axis: "重叠度",
  },

  warnings: {
    truthWithoutPrediction: "有{count:count}个标注掩码没有对应的预测（{files}），未计入。",
    predictionWithoutTruth: "有{count:count}个预测掩码没有对应的标注（{files}），未计入。",
    allVoid: "标注的每个像素都是忽略标签{voidLabel}，所以没有可计分的像素。如果它是一个类别，请写上 `ignore: none`。",
    noBetterThanBaseline:
      "mIoU 为{own:percent}，并不优于多数类基线：{description}就能得到{baseline:percent}。请检查标注和预测的类别编号是否一致。",
    classNeverPredicted: "模型从未预测{count?类别}{labels:quote}，所以其 IoU 为 0，并计入 mIoU。",
    classNotInTruth:
      "{count?类别}{labels:quote}出现在预测中，却不在任何标注掩码中，所以其 IoU 为 0，并计入 mIoU。用最近邻以外的方法缩放掩码，就可能产生这类多余的值。",
    voidPredicted:
      "有{unanswered:count}个像素在标注中属于某个类别，却被预测为忽略标签{voidLabel}。每个这样的像素都算作该类别的一次漏报。如果这个标签本身是一个类别，请写上 `ignore: none`。",
  },
});
