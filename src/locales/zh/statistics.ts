// Translates 90053085
import { messages } from "./grammar.ts";

export const statistics = messages({
  methods: {
    wilson: "Wilson 得分区间",
    t: "t 分布",
    delong: "DeLong 方法",
    influence: "影响函数（delta 方法）",
    bootstrap: "固定随机种子的自助法",
  },
  /** Unlike the English, each is a whole name, with its 检验. */
  tests: {
    mcnemar: "McNemar 精确检验",
    delong: "DeLong 检验",
    "paired-t": "配对 t 检验",
    "paired-influence": "配对 delta 方法检验",
    "paired-bootstrap": "配对自助法检验",
    "two-proportion-z": "两比例 z 检验",
    "exact-binomial": "精确二项检验",
    stored: "MOVER 检验",
    "by-dataset": "跨数据集合并检验",
    sign: "跨数据集符号检验",
    "head-to-head": "直接对比符号检验",
    welch: "Welch t 检验",
    "corrected-t": "校正重采样 t 检验",
    "diebold-mariano": "Diebold–Mariano 检验",
  },
  verdicts: {
    better: "更好",
    worse: "更差",
    unclear: "不显著",
    lostToCorrection: "校正后不显著",
    untested: "未检验",
    withheld: "不作判定",
  },
  noInterval: {
    outsideRange: "该值超出了指标的取值范围",
    oneUnit: "仅凭一个样本或一个簇，无从知道下一个会有多大不同",
    noSpread: "数据没有任何波动，无从衡量其不确定性",
    rareClasses:
      "{classes:count}个类别中有{rare:count}个在真实标签里的独立样本不足{fewest}个，对如此稀少的类别求平均会有偏差，且偏差大小未知",
    shortSeries: "单个序列只有{times:count}个时间点，看不出误差会持续多久，这需要{fewest}个时间点",
    fewTimes:
      "预测只涉及{times:count}个时间点，看不出各序列是否同时出错，这需要{fewest}个时间点。如果各序列相互独立，请在 `columns: { cluster: … }` 中指定序列所在的列",
  },
  noValue: { classAbsent: "该类别没有出现", zeroBaseline: "基线的值为 0" },
  unpaired: {
    counted: "按计数汇总的行无法表明哪些是同一个样本",
    incomplete: "其中一方不完整",
    sizes: "两者的样本量不同",
    ids: "两者的 id 不同，或有重复",
    leftOut: "两者剔除的样本不同",
    repeatedIds: "两者的 id 有重复",
    weights: "两者的权重不同",
    inputsById: "同一个 id 在两者中的输入不同",
    inputsByPosition: "两者没有 id，且输入不同",
    truthsById: "同一个 id 在两者中的真实值不同",
    truthsByPosition: "两者没有 id，且真实值的顺序不一致",
    repeats: "两者的重复次数不同",
  },
});
