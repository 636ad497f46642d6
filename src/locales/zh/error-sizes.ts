// Translates f0330bdf
import { messages } from "./grammar.ts";

export const errorSizes = messages({
  squaredError: "误差的平方和，其中 y 是真实值，ŷ 是它的预测值",
  absoluteError: "绝对误差之和，其中 y 是真实值，ŷ 是它的预测值",
  mse: { name: "MSE", meaning: "均方误差。它的单位是真实值单位的平方。" },
  rmse: { name: "RMSE", meaning: "均方根误差：误差的典型大小，大误差的权重更高。" },
  mae: { name: "MAE", meaning: "平均绝对误差：预测与真实值平均相差多少。" },
});
