// Translates a35218c4
import { messages } from "./grammar.ts";

export const forecast = messages({
  title: "时序预测",
  forecasts: { one: "预测", many: "预测" },

  terms: {
    signedError: "每个预测值 ŷ 减去其真实值 y，再求和",
    absoluteActual: "真实值的绝对值之和",
    symmetricError: "每个误差占真实值与预测值两者均值的比例，再求和，0/0 记为 0",
    series: "有缩放尺度的序列数",
    scaledMae: "每个序列的 MAE 除以季节性朴素预测在其训练值上的 MAE，再求和",
    scaledRmse: "每个序列的 RMSE 除以季节性朴素预测在其训练值上的 RMSE，再求和",
    pinballLoss: "每个分位数 q 的损失 ρ 之和：q 偏低时为误差的 τ 倍，偏高时为 1 − τ 倍",
    levels: "分位水平 τ 的个数",
    dispersion: "各预测区间宽度的加权和",
    overprediction: "各预测区间高出真实值的距离的加权和",
    underprediction: "各预测区间低于真实值的距离的加权和",
    inside: "落在{percent}% 预测区间内（含端点）的真实值个数",
  },
  symbols: {
    naive: "朴素",
    pinball: "分位数损失",
    dispersion: "宽度",
    overprediction: "偏高",
    underprediction: "偏低",
    coverage: "覆盖率",
    inside: "区间内",
  },
  metrics: {
    bias: {
      name: "偏差",
      meaning: "预测值减真实值的均值。大于 0 表示预测平均偏高。",
    },
    wape: { name: "WAPE", meaning: "绝对误差总和占真实值总和的比例。" },
    smape: {
      name: "sMAPE",
      meaning: "误差占真实值与预测值两者均值的比例，再取平均。与 M4 竞赛一致，取值为 0～200%。",
    },
    mase: {
      name: "MASE",
      meaning: "MAE 与季节性朴素预测在训练值上的 MAE 之比，再对各序列取平均。",
    },
    rmsse: {
      name: "RMSSE",
      meaning: "RMSE 与季节性朴素预测在训练值上的 RMSE 之比，再对各序列取平均。",
    },
    pinball: { name: "分位数损失", meaning: "所有预测、所有分位水平上的平均分位数损失。" },
    wis: {
      name: "WIS",
      meaning: "加权区间分数：预测区间的宽度，加上真实值落在区间之外的惩罚。",
    },
    coverage: {
      name: "{percent}% 覆盖率",
      meaning: "真实值落在{percent}% 预测区间内的占比。它应当接近{percent}%。",
    },
  },
  halvedSmape: "utilsforecast 省去了系数 2",
  reasons: {
    allZero: "所有真实值都是 0",
    noScale: "每个训练序列要么恒定不变，要么太短，要么缺失",
    tinyScale: "有一个训练序列几乎恒定不变，无法用来做除法",
    noQuantiles: "它没有分位数",
  },

  why: {
    hubverse: "各列符合 hubverse 模型输出的格式",
    nixtla: "各列符合 Nixtla 和 Prophet 表格的格式",
    quantiles: "各行有分位数或上下界，且各有自己的时间",
  },
  subjects: { quantiles: "分位数", pointForecast: "点预测", intervals: "置信区间" },
  read: {
    holdsDates: "内容是日期",
    timesRepeat: "没有它，时间就会重复",
    hubWrites: "hubverse 把它写在这里",
    noOtherTime: "预测没有给出其他时间",
    horizonCounts: "没有哪一列给出它，预测步长视为以{unit}计",
    horizonCountsSeveral: "没有哪一列给出它，预测步长的每一步视为{count}个单位，单位是{unit}",
    columnForEachModel: "每个模型各占一列",
    namesSaySo: "从列名可以看出",
    levelWasSet: "由你设置",
    median: "中位数",
    hasMedian: "该运行有 0.5 分位数",
    matched: "按{keys:quote}匹配",
    matchedLatest: "按{keys:quote}匹配，取 as_of 最新的版本",
    inRowOrder: "按行的顺序",
  },
  unused: {
    season: "没有设置 `training`",
    level: "文件中没有未注明水平的上下界",
    dates: "时间不是日期",
    target: "没有哪一列给出预测目标",
  },

  facts: {
    series: "序列",
    period: "时段",
    horizon: "预测步长（{unit}）",
    cutoffs: "预测起点",
  },
  steps: {
    years: "年",
    quarters: "季度",
    months: "月",
    weeks: "周",
    days: "天",
    hours: "小时",
    minutes: "分钟",
    seconds: "秒",
    steps: "步",
  },
  axes: { date: "日期", time: "时间", value: "数值" },
  losses: { absolute: "绝对误差", scaled: "缩放误差" },
  dummy: {
    seasonal: "季节性朴素预测",
    repeatsSeason: "重复最后{season:count}个已知值",
    naive: "朴素预测",
    repeatsLast: "重复最后一个已知值",
  },
  intervals: {
    panel: {
      source: "每个序列是一个簇，各序列的误差可能同向变动",
      why: "序列不少于{count}个，或时段较短",
    },
    autocorrelated: { source: "已考虑自相关", why: "序列不足{count}个" },
  },
  series: { title: "预测值与真实值对比" },
  seriesChart: {
    only: "预测值与真实值",
    typical: {
      title: "典型的序列：{name}",
      rank: "在{count:count}个序列中居中。{measure}平均为{loss}。",
    },
    worst: {
      title: "最差的序列：{name}",
      rank: "在{count:count}个序列中最差。{measure}平均为{loss}。",
    },
    forecast: "预测值",
    quantile: "{level}分位数",
    actual: "真实值",
    plain: "两条线越接近越好。",
    bands: "{count?阴影带}是{levels:list}预测区间。",
    separateWindows: "只画出互不重叠的回测窗口。",
    shortestHorizon: "每个时间点取预测步长最短的预测。",
    latest: "这里是最后{count:count}个时间点。",
  },
  horizon: {
    title: "各预测步长的误差",
    ofExample: "h = {horizon:quantity}",
    text: "预测步长为{near:quantity}时，{measure}平均为{first:quantity}；步长为{far:quantity}时，平均为{last:quantity}（步长以{unit}计）。",
    worst: "预测步长为{at:quantity}时最差，平均为{most:quantity}。",
  },
  horizonChart: {
    title: "各预测步长的平均误差",
    description: "预测步长是指提前多久作出预测。误差通常随它增大。",
    overlay: "每次运行一条线。越低越好。",
  },
  wis: {
    title: "加权区间分数（WIS）",
    text: "WIS 综合评价中位数和{count:count}个预测区间，单位与数据相同。这里为{value:quantity}。区间宽，或真实值落在区间之外，都会使它升高。",
  },
  wisChart: {
    title: "WIS 的三个部分",
    description: "各条形相加即为 WIS。后两项是对预测未命中真实值的惩罚。",
    dispersion: "区间宽度",
    overprediction: "偏高",
    underprediction: "偏低",
  },
  coverage: {
    title: "预测区间的覆盖率",
    text: "{percent}% 预测区间包含了{value:percent}的真实值。低于标称值，说明区间太窄或偏离中心；高于标称值，说明区间太宽。",
  },
  coverageChart: {
    title: "标称覆盖率与实际覆盖率",
    bars: "同一预测区间的两个条形应当大致等长。",
    curve: "校准良好的预测区间落在对角虚线上。在虚线下方，区间包含的真实值少于标称值。",
    axis: "落在区间内的真实值",
    interval: "{percent}% 预测区间",
    stated: "标称覆盖率",
    observed: "实际覆盖率",
  },
  pinball: {
    title: "分位数损失",
    text: "在{count:count}个分位水平上，分位数损失（pinball loss）为{value:quantity}。它对高分位数的偏低罚得更重，对低分位数的偏高罚得更重。",
  },
  calibrationChart: {
    title: "分位数的校准",
    description: "应当有九成的真实值不高于 90% 分位数，其余依此类推，这就是对角虚线。",
    x: "分位水平",
    y: "不高于该分位数的真实值",
  },
  scaled: {
    title: "MASE 与 RMSSE",
    seasonal:
      "MASE 为{value:decimal}。等于 1 时，误差与季节性朴素预测在训练数据上的误差一样大，这种预测只是重复{season:count}步之前的值。无论数值大小，每个序列的权重都相同。",
    plain: "MASE 为{value:decimal}。等于 1 时，误差与朴素预测在训练数据上的误差一样大，这种预测只是重复前一个值。",
    setSeason: "MASE 以朴素预测为尺度。如果数据有季节性，请设置 `season`。",
    naiveHere: "在这里评测的时段上，这种预测的 MASE 为{value:decimal}。",
    byCutoff: "与 utilsforecast 一致，每个预测起点单独计分，序列的得分是其各预测起点的均值。",
    undefined: "MASE 和 RMSSE 无定义，因为{reason}。",
  },
  scaledChart: {
    title: "各序列的 MASE",
    bars: "在虚线左侧，误差小于朴素预测在训练数据上的误差。",
    histogram: "虚线左侧的序列，误差小于朴素预测在训练数据上的误差。",
    cutHistogram: "虚线左侧的序列，误差小于朴素预测在训练数据上的误差。最后一个条形包含所有更大的值。",
    onlySeries: "该序列",
  },
  point: {
    title: "MAE、RMSE 与 WAPE",
    text: "点预测平均偏离{mae:quantity}（MAE）。RMSE 更看重大的误差，为{rmse:quantity}。",
    pooled: "这些指标把所有预测合在一起计算，因此数值大的序列影响最大。",
    setTraining: "设置 `training` 可得到 MASE，其中各序列的权重相同。",
  },
  overTimeChart: {
    title: "误差随时间的变化",
    description: "各时段预测的 MAE。高峰处是难以预测的时段。",
  },
  bias: {
    title: "偏差",
    text: "偏差为{bias:+quantity}。它是预测值减真实值，因此大于 0 表示预测偏高。回归中的残差与它符号相反。",
  },
  biasChart: {
    title: "偏差随时间的变化",
    description: "在虚线上方，预测偏高；在虚线下方，预测偏低。",
    axis: "预测值 − 真实值",
  },
  smape: {
    title: "sMAPE",
    text: "对称平均绝对百分比误差的取值为 0～200%。真实值为 0 时，任何误差都记为 200%，因此间歇性需求宜用 WAPE 或 MASE。",
  },
  findings: {
    worseThanNaive: "预测还不如{description}准确：{metric}为{value}，而后者为{other}。",
    undercovered: "{percent}% 预测区间只包含了{value:share}的真实值。",
    overcovered: "{percent}% 预测区间包含了{value:share}的真实值，说明区间比所需的更宽。",
    tooHigh: "预测平均偏高{size:quantity}，而 MAE 为{mae:quantity}。",
    tooLow: "预测平均偏低{size:quantity}，而 MAE 为{mae:quantity}。",
    dominantSeries:
      "在{count:count}个序列中，仅{name:quote}就占了绝对误差的{share:share}，因此合并计算的指标不太能反映其他序列的情况。",
  },
  training: {
    theSeries: "该序列",
    one: "序列{example:quote}",
    several: "{example:quote}等{size:count}个序列",
    constant:
      "{series}的训练值每隔{season:count}步都相同，因此朴素预测的误差为 0，不能作除数。MASE 和 RMSSE 不计入这些预测。",
    short:
      "{series}的训练值缺失或太少：季节周期为{season:count}时，预测之前的值必须多于{season:count}个。MASE 和 RMSSE 不计入这些预测。",
    uneven:
      "{series}的训练时间点间隔不均匀。MASE 和 RMSSE 把每个值与{season:count}行之前的值比较，而后者可能处于季节周期的另一位置。请补上缺失的时间点。",
    overlapping: "{series}的训练值延伸到了预测时段内。MASE 和 RMSSE 只使用第一条预测之前的值。",
  },
  warnings: {
    assumedLevel:
      "{columns:quote}被视为{percent}% 预测区间，这是 Prophet 的默认值。如果你改过 interval_width，请设置 `level`，例如 `level: 95`。",
    unknownLevel: "{columns:quote}未参与评测，因为从列名看不出预测区间的水平。请设置 `level`，例如 `level: 95`。",
    otherOutputTypes: "已排除{file}中输出类型为{others:quote}的{count:count}行。只评测{type}类型的预测。",
    otherTargets:
      "只评测预测目标{target:quote}。{others:quote}的预测已排除，因为它们不对应任何时间，或没有真实值。如需评测其他目标，请设置 `target`。",
    modelsWithoutTarget:
      "已排除{count:count}个模型，它们对预测目标{target:quote}没有给出分位数、中位数或均值：{models:quote}。",
    modelsWithoutActual: "已排除{count:count}个模型，它们的预测还没有对应的真实值：{models:quote}。",
    rowsWithoutLevel: "已排除{column:quote}列中没有分位水平的{count:count}行。",
    incomplete:
      "已排除{count:count}条预测，它们有真实值，但缺少预测值或分位数。如果它们正是难以预测的，这些数字就会高估模型。",
    notForecast: "有{count:count}个真实值，该运行没有给出预测。如果它们正是难以预测的，这些数字就会高估模型。",
    incompleteModel:
      "有{count:count}个真实值，该模型没有给出预测，而它们可能正是难以预测的。如果要在各模型共有的预测上比较，请设置 `missing: skip`。",
    noActualAt: "已排除{file}中尚无真实值的{count:count}条预测，所预测的时间为{from}。",
    noActualBetween: "已排除{file}中尚无真实值的{count:count}条预测，所预测的时间从{from}到{to}。",
    seriesWithoutActual: "{leftOut}有{count:count}个序列完全没有真实值，第一个是{example:quote}。",
    crossed:
      "{count:count}条预测的分位数出现交叉。在{where}，{lower}分位数为{high}，而{upper}分位数为{low}。评测按原样进行：把每条预测的分位数排序即可纠正。",
    levelsDiffer: "各运行的分位水平不同。为了能够比较，分位数损失和 WIS 只使用所有运行共有的水平：{levels:list}。",
    noSharedLevels: "除中位数外，各运行没有共同的分位水平，因此分位数损失和 WIS 无法比较，已排除。",
    noTime: "没有找到时间列，因此视各行为按时间排列。如果并非如此，请在 `columns` 下把时间列指定为 `time`。",
  },
});
