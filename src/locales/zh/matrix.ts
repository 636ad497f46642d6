// Translates dcebe9dc
export const matrix = {
  title: "混淆矩阵",
  actual: "真实",
  predicted: "预测",
  other: "其他",
};
