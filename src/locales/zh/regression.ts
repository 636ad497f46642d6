// Translates b1111006
import { messages } from "./grammar.ts";

export const regression = messages({
  symbols: { maxError: "最大误差" },
  title: "回归",
  trueValues: "真实值",
  absoluteError: "绝对误差",
  dummy: { name: "预测均值", description: "总是预测{mean:quantity}" },

  terms: {
    middleError: "按大小排序后，位于正中的绝对误差",
    largestError: "最大的绝对误差",
    relativeError: "各误差占其真实值的比例之和",
    errorSpread: "误差 e = y − ŷ 相对于其均值 ē 的离差平方和",
  },
  metrics: {
    medianError: { name: "中位绝对误差", meaning: "有一半的预测与真实值相差不超过这个数。" },
    largestError: { name: "最大误差", meaning: "这份数据中最大的误差。新数据上的误差可能更大。" },
    mape: { name: "MAPE", meaning: "平均绝对百分比误差：误差占真实值的比例的平均值。" },
    r2: { name: "R²", meaning: "真实值的方差中，模型能解释的比例。完美的模型为 1，预测均值则为 0。" },
    explainedVariance: { name: "可解释方差", meaning: "把所有预测整体平移，使平均误差为 0 之后的 R²。" },
  },
  zeroTruth: "有真实值为 0",
  tinyTruth: "有真实值太接近 0，不能作除数",
  constantTruth: "所有真实值都相同",
  squaredCorrelation: "有些工具把真实值与预测值的相关系数的平方称为 R²",
  meanError: {
    name: "平均误差",
    meaning: "即偏差。正值表示预测总体偏低。",
    error: "带正负号的误差之和",
    rows: "样本总数",
  },

  axes: {
    actual: "真实值",
    predicted: "预测值",
    error: "误差（真实值 − 预测值）",
    errorSize: "误差",
    percentageError: "平均百分比误差",
  },
  figures: {
    predicted: {
      title: "预测值与真实值",
      description: "完全准确的预测落在对角虚线上，虚线上方的预测偏高。",
    },
    residuals: {
      title: "残差图",
      description:
        "好模型的残差在虚线两侧形成均匀的带状。若呈倾斜或弯曲，说明有模型没学到的规律；若呈漏斗形，说明有些预测不如其他预测可靠。",
      trend: "平均误差",
    },
    errors: {
      title: "误差分布",
      description: "虚线左侧的预测偏高，右侧的偏低。分布越窄越好。",
    },
    tolerance: {
      title: "给定误差以内的样本占比",
      description: "在横轴上选一个可接受的误差，即可读出误差不超过它的样本占比。曲线画到 99% 为止。",
      overlay: "每次运行一条线，越靠左越好。",
      yTitle: "此误差以内的样本",
    },
    relative: {
      title: "不同真实值的百分比误差",
      description: "样本按真实值排序，最多分成十组，图中是各组的平均百分比误差。虚线是全部样本的均值，即 MAPE。",
      name: "各组",
    },
    baseline: {
      title: "与预测均值相比",
      description: "对比模型的误差与{dummy}的误差，条形越短越好。R² 等于 1 减去两个 RMSE 之比的平方。",
    },
  },

  sections: {
    size: {
      title: "预测误差：MAE 与 RMSE",
      text: "平均绝对误差（MAE）为{mae}，即预测与真实值平均相差这么多。均方根误差（RMSE）为{rmse}。RMSE 给大误差的权重更高，所以两者相差悬殊，往往说明存在少数很大的误差。",
    },
    baseline: {
      title: "R² 与基线",
      text: "R² 把模型与最简单的基线相比：{dummy}，即真实值的均值。",
      better: "模型的平方误差比基线低{share:percent}，这个比例就是 R²。",
      equal: "模型的平方误差与基线相同，所以 R² 为 0。",
      worse: "模型的平方误差比基线高{share:percent}，所以 R² 为负。",
      constantTruth: "所有真实值都相同，预测均值总是对的，所以 R² 无定义。",
    },
    bias: {
      title: "偏差与可解释方差",
      none: "平均而言，预测既不偏高，也不偏低。",
      tooLow: "预测平均偏低{bias:quantity}，而 MAE 为{mae:quantity}。",
      tooHigh: "预测平均偏高{bias:quantity}，而 MAE 为{mae:quantity}。",
      text: "固定的偏差很容易校正。可解释方差就是这样校正之后的 R²。",
    },
    patterns: {
      title: "残差",
      even: "误差没有随预测值明显增大或减小。",
      text: "残差是真实值减去预测值。即使均值为 0，残差仍可能呈现某种规律，或在少数样本上很大。",
    },
    extremes: {
      title: "中位绝对误差与最大误差",
      text: "一半的预测与真实值相差不超过{median}，90% 的预测相差不超过{mostRows:quantity}。最大误差为{largest}。",
    },
    relative: {
      title: "百分比误差（MAPE）",
      text: "平均而言，误差是其真实值的{mape:percent}。",
      undefined: "平均绝对百分比误差（MAPE）要除以真实值，在这里无定义，因为{reason}。请改用 MAE。",
      spansZero: "但真实值有正有负。在 0 附近，任何误差换算成百分比都极大，所以 MAPE 在这里意义不大。",
      smallValuesDominate: "同样的误差，真实值越小，所占比例越大，所以最小的那些真实值影响最大。",
    },
  },

  nearTheMean: "模型并不明显优于预测均值：R² 为{r2:decimal}，其 95% 置信区间包含 0。",
  warnings: {
    constantTruth: "所有真实值都相同，所以 R² 无定义。请检查是否选对了列。",
    noBetter: "R² 为{r2:decimal}：按平方误差衡量，模型并不优于{dummy}（真实值的均值）。",
  },
});
