// Translates 238ca0f2
import { messages } from "./grammar.ts";

export const classes = messages({
  findings: { gapMayBeChance: "它与其他类别的差距可能出于偶然。" },
  classChart: { weakestOnly: "共{classes:count}个类别，图中是最弱的{shown}个。" },
  confusionChart: {
    title: "混淆矩阵",
    description: "行是真实类别，列是预测类别，所以正确的预测落在对角线上。颜色越浓，在该行中的占比越大。",
    commonestMistake: "最常见的错误是把{actual:quote}预测为{predicted:quote}，共{size}。",
    noMistakes: "没有错误。",
  },
  confusionBars: {
    title: "最常见的混淆（真实 → 预测）",
    description: "{classes:count}个类别的混淆矩阵太大，难以阅读，所以这里只显示其中最多的几种错误。",
  },
});
