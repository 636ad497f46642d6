// Translates 3a896015
import { messages } from "./grammar.ts";

export const team = messages({
  meaning: "团队自定义的指标。",
  text: "这是团队自定义的指标。",
  textOfReport: "这个指标是为本报告定义的。",
  owner: "负责人：{owner}。",
  draft: "它的定义还是草案。",
  total: "它的值取决于{units}的数量，因此不能说明更小或更大的数据集上的情况。",
  deprecated: {
    name: "{name}（已弃用）",
    decides: "团队已弃用指标{id:quote}，而本报告的判定或门禁依赖于它。",
  },
  terms: {
    sum: "对所有{units}求和。",
    count: "满足条件的{units}数。",
    indicator: "1[…] 在条件成立时为 1，否则为 0。",
    outcomes: {
      tp: "TP 对真正例取 1，否则取 0。",
      fp: "FP 对假正例取 1，否则取 0。",
      fn: "FN 对假负例取 1，否则取 0。",
      tn: "TN 对真负例取 1，否则取 0。",
    },
    items: "{list}中的元素个数",
    ofClass: "类别{label:quote}的{name}",
    noClass: "这里没有类别{label:quote}",
    oneUnit: "这样会公开单个{one}的值",
    noRows: "对列的求和只针对各运行计算",
  },
  tex: { and: "且", or: "或", not: "非", if: "若", otherwise: "否则" },
  contributions: {
    title: "{formula}之和的构成",
    shortTitle: "总和的构成",
    axis: "对总和的贡献",
    allAdd: "在{all}上，{formula}之和为{total:quantity}。条形按单个{one}的贡献大小拆分这一总和。",
    someAdd: "{formula}之和为{total:quantity}，来自{all}中的{adding:count}个。条形按单个{one}的贡献大小拆分这一总和。",
    ranges: {
      any: "任意值（{count}）",
      under: "小于{high}（{count}）",
      between: "{low}～{high}（{count}）",
      from: "不小于{low}（{count}）",
    },
    condition: {
      title: "满足条件的{units}",
      description: "{all}中，有{met:count}个满足{formula}。",
      met: "满足",
      notMet: "不满足",
    },
  },
  textNotFound: "有公式将{column:quote}与{text:quote}比较，但没有任何一行取这个值。",
  where: {
    name: "行筛选条件",
    kept: "{file}的{count:count}行中保留{kept:count}行",
    otherRows:
      "`where` 在各运行中保留的行不同，因此无法比较。如果行相同而只是顺序不同，请在 `columns` 下指定它们的 ID 列。",
    fact: "{condition}（{kept}）",
  },
  omission: {
    subject: "指标{id}",
    source: "已排除",
    why: "该运行整体上没有{name:quote}",
    whyWithNearest: "该运行没有{name:quote}列，但有{nearest:quote}",
  },
  runChart: {
    againstBar: "{metric}与及格线对比",
    runBeside: "该运行的结果，与{description}所能得到的结果对比。",
    runValue: "该运行的值。",
    lower: "越低越好。",
    higher: "越高越好。",
  },
  byClass: {
    largestClasses: "这里是最大的{most}个类别。",
    title: "各类别的{metric}",
    description: "对每个类别分别计算该公式。",
  },
  outsideRange: {
    run: "运行{run:quote}的{metric}为{value}，超出了 `range` 规定的{lowest}～{highest}。",
    class: "运行{run:quote}中，类别{part:quote}的{metric}为{value}，超出了 `range` 规定的{lowest}～{highest}。",
    slice: "运行{run:quote}中，切片{part:quote}的{metric}为{value}，超出了 `range` 规定的{lowest}～{highest}。",
    remedy: "请更正{file}中的 `formula` 或 `range`。",
  },
  statuses: { draft: "草案", approved: "已批准", deprecated: "已弃用" },
  onOurData: "在我们的数据上",
  workedFor: "以“{report}”为例计算。",
  noReport: "它的公式为{formula}。这里没有哪份报告具备它所需的输入。",
  note: "团队备注",
});
