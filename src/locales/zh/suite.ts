// Translates 74cc86cd
import { messages } from "./grammar.ts";

export const suite = messages({
  title: "评测集合",
  task: "评测集合",
  datasets: "数据集",
  examples: { one: "样本", many: "样本" },
  pooled: "{name}（合并）",
  pooledNote: "{ids:list}是把有{count?该指标|这些指标}的所有{units}合在一起算出的，因此大的数据集权重更大。",
  metrics: {
    average: { name: "平均值", meaning: "各数据集主指标的均值。每个数据集的权重相同。" },
    winRate: {
      name: "胜率",
      meaning: "该运行在一个数据集上胜过另一次运行的频率。平局算半场胜利。",
    },
  },
  terms: {
    score: "数据集 d 的主指标",
    datasets: "数据集数",
    wins: "获胜的场数",
    ties: "平局的场数",
    contests: "总场数：在每个数据集上与其他每次运行各比一场",
    error: "数据集 d 上的标准误",
  },

  noCommonScale: "{labels:quote}的主指标不是介于 0 和 1 之间且越高越好的得分",
  incomplete: "该运行在{labels:quote}上没有可用的结果",
  noRival: "其他运行都没有覆盖全部数据集的结果",
  noOrder: "各运行在{labels:quote}上无法排出先后",
  noInterval: "{labels:quote}上的结果没有置信区间",

  primary: {
    average: "以各数据集的平均值为准，以免结论由最大的数据集决定。",
    win_rate: "以胜率为准，因为各数据集的指标不在同一尺度上。",
  },
  gaps: {
    absent: "{run:quote}在{labels:quote}上没有结果。",
    invalid: "{run:quote}在{labels:quote}上的结果无效。原因见该数据集的报告。",
    undefined: "{run:quote}的主指标在{labels:quote}上无定义。",
    apart: "在{labels:quote}上，{run:quote}的评测方式与其他运行不同。",
    consequence: "因此它没有平均值、胜率和排名。",
  },
  warnings: {
    inDatasets: "{labels:quote}的{count?报告}中有警告，例如：{example}",
  },
  readings: {
    column: "{file}的{column:quote}列",
    reports: "{count:count}份报告",
    listed: "由你列出。其中的运行按名称匹配",
    tasks: "日志中的{count:count}个任务",
    ownScores: "每个任务有各自的题目和得分",
  },

  verdicts: {
    worse: "就单个数据集而言，{run:quote}在{worse:list}上显著差于{baseline:quote}。",
    better: "就单个数据集而言，{run:quote}在{better:list}上显著优于{baseline:quote}。",
    mixed: "就单个数据集而言，{run:quote}在{worse:list}上显著差于{baseline:quote}，在{better:list}上则显著更好。",
    none: "在任何单个数据集上，差异都不显著。",
    many: "{count:count}个数据集",
    byWins: "在{count:count}个数据集中，{run:quote}有{won:count}个优于{baseline:quote}，有{lost:count}个更差。",
    fewDatasets: "数量太少，不足以判定总体上谁胜出。",
    signBetter: "获胜次数之多，超出了偶然所能解释的范围。",
    signWorse: "落败次数之多，超出了偶然所能解释的范围。",
  },
  findings: {
    worse: "在{label}上，{metric}差于{baseline:quote}：本次运行为{after}，后者为{before}。",
    ofDataset: "在{label}上：{text}",
  },
  next: {
    chooseWithLoss: "{run:quote}总体更好，但在{labels:list}上更差。只有能接受这一损失时才选择它。",
    byDataset: "没有哪次运行在总体上胜出。请根据你最看重的数据集来选择。",
  },
  gates: {
    all: "在全部{count:count}个数据集上都满足。",
    failed: "在{count:count}个数据集中，有{failed:count}个未通过：{labels:list}。",
    waived: "在{labels:list}上已豁免，其余数据集（如有）都满足。",
    notMeasured: "该运行在那里没有这一整体数值",
    others: "在其余数据集上都满足。",
    on: "在{label}上：{finding}",
    dropped: "{baseline:quote}还包含{labels:list}，而本评测集合中没有。",
  },

  table: {
    section: "各数据集的结果",
    title: "各运行在各数据集上的结果",
    description: "每个数据集按各自的主指标计分，并附 95% 置信区间。",
    marks: "粗体是最佳的运行。带下划线的运行，凭现有数据无法与它区分。",
    dataset: "数据集",
    metric: "指标",
    subjects: "{count:count}个科目",
    best: "最佳",
    tied: "并列最佳",
    absent: "无结果",
    cut: "共{count:count}个数据集，这里是前{shown:count}个。显著更差的排在前面。",
    candidate: "候选",
    baseline: "基线",
  },
  overall: {
    average: "平均值",
    win_rate: "胜率",
    averageText:
      "每个数据集的权重相同，无论它有多少{units}。置信区间针对的是从这些数据集中另行抽样的情形，不能说明其他任务上的表现。",
    winRateText: "各数据集的指标不在同一尺度上，因此无法求平均。胜率只统计谁领先，增删运行都会使它改变。",
    error: "平均值的标准误",
    errorMeaning: "各数据集相互独立，因此方差可以相加。",
  },
  changes: {
    title: "各数据集上的变化：{run}对比{baseline}",
    description:
      "每个点是该数据集主指标的变化，线段是它的 95% 置信区间。彩色表示按{count:count}个数据集做 Holm 校正后，变化是显著的。",
    axis: "变化",
    pointsAxis: "变化（百分点）",
    relativeAxis: "增益占基线值的比例",
    column: "{run}对比{baseline}",
  },
  scores: {
    title: "{run}在各数据集上的结果",
    description: "每个点是该数据集的主指标，线段是它的 95% 置信区间。虚线是平均值。",
    axis: "主指标",
  },
  partOf: "此数据集属于：",
});
