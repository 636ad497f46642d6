// Translates eadd8267
import { messages } from "./grammar.ts";

export const sql = messages({
  facts: {
    source: { name: "数据来源", value: "查询得到的汇总值" },
    approximate: { name: "近似值", value: "中位绝对误差、由它算出的指标，以及置信区间的末位数字" },
    leftOut: {
      name: "因需要原始行而从略",
      value: "秩相关系数、样例、大部分图表、预测值的漂移，以及对薄弱点和误差规律的查找",
    },
  },
  approximate: "{name}（近似值）",
  needsRows: "它需要原始行，而查询只给出了汇总值",
  noInterval: "查询保留的信息太少，无法判断它会如何波动",
  whyRegression: "文件中是回归查询的汇总值",
  keptByQuery: "已在查询中应用",
  extremes:
    "一半的预测与真实值相差不超过约{median:quantity}，这是根据查询给出的各组分位数估计的。最大误差为{largest:quantity}。",
});
