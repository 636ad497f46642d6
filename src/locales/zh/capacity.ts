// Translates 83a800a6
import { messages } from "./grammar.ts";

export const capacity = messages({
  metrics: {
    precision: {
      name: "精确率@{k}",
      ofShare: "分数排在前{k}的样本中，正例的占比。",
      ofCount: "分数最高的{k:count}个样本中，正例的占比。",
    },
    recall: {
      name: "召回率@{k}",
      ofShare: "全部正例中，分数排在所有样本前{k}的占比。",
      ofCount: "全部正例中，位于分数最高的{k:count}个样本之内的占比。",
    },
    lift: {
      name: "提升度@{k}",
      ofShare: "前{k}的样本所含的正例数是随机选取时的多少倍。",
      ofCount: "前{k:count}个样本所含的正例数是随机选取时的多少倍。",
    },
    ks: {
      name: "KS 统计量",
      meaning: "正例中高于阈值的占比与负例中高于阈值的占比，在所有阈值下的最大差距。",
    },
    gini: { name: "基尼系数", meaning: "换算后的 ROC AUC：0 表示随机，1 表示完美。" },
    accuracy: {
      name: "Top-{k}准确率",
      meaning: "真实类别位于分数最高的{k}个类别之内的样本占比。",
    },
  },
  terms: {
    rowsOfShare: "样本数的{k}，向上取整",
    rowsOfCount: "选取的样本数",
    found: "选取的样本中的正例数",
    ksTp: "在差距最大的阈值处，高于阈值的正例数",
    ksFp: "高于该阈值的负例数",
    hitsSymbol: "正确数",
    hits: "真实类别位于前{k}名之内的样本数",
  },
  tooFewRows: "样本不足{k}个",
  unused: {
    allClasses: "一共只有{classes}个类别，真实类别总在其中",
    severalLabels: "一个样本可能有多个标签",
    noPositive: "类别多于两个时，要用 `positive` 指定一个类别才能选取头部样本",
    noScores: "没有可供排序的分数",
  },
  threshold: {
    chosen:
      "在这些样本上，`{rule}` 给出的阈值为{threshold}。基于预测类别的指标把它当作固定值，所以比较各次运行时请用精确率@{k}或召回率@{k}，它们考虑了阈值的变动。",
    tied: "`{rule}` 给出的阈值为{threshold}，它选取了{taken:count}个样本，而不是{rows:count}个，因为在该分数上并列的样本会一同入选。要看恰好为该处理量时的结果，请看精确率@{k}和召回率@{k}。",
  },

  section: {
    title: "头部样本：精确率、召回率和提升度",
    text: "团队能处理的样本有限时，会选取{label:quote}分数最高的那些。在截断位置并列的样本按比例计入。",
  },
  panel: {
    title: "试试其他处理量",
    outside: "不随之改变",
    label: "选取前",
    finding: "选取前{rows:count}个样本，可以找到{label:quote}类{positives:count}个样本中的{tp:count}个。",
  },
  gainsChart: {
    title: "累积增益",
    description: "按分数从高到低选取样本时，能找到多少{label:quote}。",
    overlay: "每次运行一条曲线。",
    chance: "对角虚线表示随机排序。",
    x: "选取的样本占比",
    y: "召回率",
  },
  liftChart: {
    title: "提升度",
    description: "{label:quote}在选取的样本中的占比，是其整体占比{rate:percent}的多少倍。虚线表示随机排序。",
    y: "提升度",
  },

  decilesSection: {
    title: "提升度与十分位",
    text: "如果模型可靠，排名越靠后正例就越少，所以提升度会稳步降向 1。",
  },
  decileTable: {
    title: "十分位表",
    description: "按{label:quote}的分数从高到低，把样本等分为十组。最后三列是从头累计到该组末尾的结果。",
    decile: "十分位",
    lowestScore: "最低分数",
    rows: "样本数",
    positives: "正例数",
    rate: "正例占比",
    recall: "召回率",
    lift: "提升度",
    gap: "TPR − FPR",
  },

  ksSection: {
    title: "KS 与基尼系数",
    text: "信用评分用这两个指标衡量排序的好坏。KS 只看最能分开两类的那一个阈值，基尼系数则看所有阈值。",
  },
  ksChart: {
    title: "KS 图",
    description: "按{label:quote}的分数从高到低选取样本。虚线的长度就是 KS。",
    y: "各类中被选取的占比",
    positives: "正例（TPR）",
    negatives: "负例（FPR）",
  },

  topClassesSection: {
    title: "Top-k 准确率",
    text: "如果由人从一份简短的列表中挑选，那么真实类别只要在列表里就够了。",
  },
  topClassesChart: {
    title: "Top-k 准确率",
    description: "将模型与总是列出最常见类别的做法相比较。",
    axis: "准确率",
    category: "前{k}名",
    commonest: "最常见的类别",
  },
});
