// Translates 478c03cd
import { messages } from "./grammar.ts";

export const fairness = messages({
  rates: {
    base_rate: {
      name: "基础比率",
      meaning: "实际为正类的占比。",
    },
    selection_rate: {
      name: "入选率",
      meaning: "被预测为正类的占比。",
    },
    recall: {
      name: "真正例率",
      meaning: "正例中被预测为正类的占比。",
      undefinedWhen: "该群体没有正例",
    },
    fpr: {
      name: "假正例率",
      meaning: "负例中被预测为正类的占比。",
      undefinedWhen: "该群体没有负例",
    },
  },
  gaps: {
    demographic_parity_difference: {
      name: "人口统计均等差值",
      meaning: "模型预测为正类的比例在各群体之间的最大差距。",
      undefinedWhen: "有名称的群体不足两个",
    },
    demographic_parity_ratio: {
      name: "人口统计均等比值",
      meaning: "最低入选率与最高入选率之比。",
      undefinedWhen: "有名称的群体不足两个，或没有样本被预测为正类",
    },
    equal_opportunity_difference: {
      name: "机会均等差值",
      meaning: "真正例率（召回率）在各群体之间的最大差距。",
      undefinedWhen: "有正例的群体不足两个",
    },
    equalized_odds_difference: {
      name: "几率均等差值",
      meaning: "真正例率的差距与假正例率的差距中较大的一个。",
      undefinedWhen: "有正例的群体不足两个，或有负例的群体不足两个",
    },
  },
  gapByColumn: "按{column}划分的{gap}",
  noPositives: "{group:quote}没有正例",
  noNegatives: "{group:quote}没有负例",
});
