// Translates 608f453d
import { messages } from "./grammar.ts";

export const nouns = messages({
  rows: { one: "样本", many: "样本" },
});

export const engine = messages({
  task: "任务",
  taskWasNamed: "由你指定",
  metrics: "指标",
  loss: "损失",
  dummy: { name: "朴素基线", description: "不看输入直接作答" },
  allUnits: "全部{units}",
  notFinite: "它在这份数据上不是有限的数",
  noValue: "它的公式在这份数据上没有值",
  termWithoutValue: "“{meaning}”一项没有值",
  list: "{items:list}",
  series: "{items:series}",
  range: "{lowest}～{highest}",
});

export const figures = messages({
  rows: "样本",
  dots: "每个点是一个样本。",
  cells: "颜色越浓，样本越多。",
  offChart: "有{rows:count}个样本超出图的范围，没有画出。",
  shareOfRows: "样本占比",
  median: "中位数",
  thisRun: "本次运行",
});

export const findings = messages({
  errorsGrow:
    "误差随预测值增大而增大。在预测值最高的三分之一中，MAE 为{high:quantity}；在最低的三分之一中为{low:quantity}。",
  errorsShrink:
    "预测值较低时误差最大。在预测值最低的三分之一中，MAE 为{low:quantity}；在最高的三分之一中为{high:quantity}。",
  tooLow: "预测存在偏差：平均偏低{bias:quantity}，而 MAE 为{mae:quantity}。",
  tooHigh: "预测存在偏差：平均偏高{bias:quantity}，而 MAE 为{mae:quantity}。",
});

export const unused = messages({
  attributes: "没有任何设置（如 `slices`）用到其中的列",
  encoding: "这些文件都不是文本文件",
  decimal: "这些文件都不是 CSV 或工作簿",
  forOtherTasks: "它用于{tasks:list}任务，而本报告的任务是{task}",
  noSuchRole: "基于这些文件的{task}报告不读取{role}列",
});

export const warnings = messages({
  settingNotUsed: "`{name}` 不起作用，因为{why}。",
  ofRun: "{run}：{message}",
  outliersDominate:
    "仅{count:count}个样本就占了平方误差的{share:percent}，所以 MSE、RMSE 和 R² 难以反映其余样本的情况。请查看最大的那些误差，并参考 MAE。",
});
