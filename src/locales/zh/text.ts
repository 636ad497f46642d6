// Translates 922762a8
import { messages } from "./grammar.ts";

export const text = messages({
  title: "文本生成",
  segments: { one: "文本段", many: "文本段" },
  facts: { references: "每段的参考文本数", varies: "不等" },
  why: {
    sentencePerLine: "文件的每一行是一个句子",
    holdTexts: "{reference:quote}和{output:quote}中是文本",
    plainText: "它是纯文本",
    numberedReferences: "带编号的参考文本",
    outputNamedAfterIt: "输出以它的名称命名",
    signature: "sacreBLEU 的签名",
  },
  spacesLeftOut: {
    source: "词与词之间的空格",
    why: "这种文字不需要空格，而参考文本与输出的分词方式不同",
  },

  terms: {
    eachScore: "各文本段的{name}之和",
    exact: "与某个参考文本相同的输出数",
    normalizedEdits: "仍然需要的编辑次数",
    word: {
      substitutions: "替换的词数",
      deletions: "删除的词数",
      insertions: "插入的词数",
      length: "参考文本的词数",
      normalizedLength: "规范化后参考文本的词数",
      none: "参考文本中没有词",
    },
    char: {
      substitutions: "替换的字符数",
      deletions: "删除的字符数",
      insertions: "插入的字符数",
      length: "参考文本的字符数",
      normalizedLength: "规范化后参考文本的字符数",
      none: "参考文本中没有字符",
    },
  },
  metrics: {
    rouge1: { name: "ROUGE-1", meaning: "按输出与参考文本共有的词计算的 F1，对各文本段取平均。" },
    rouge2: { name: "ROUGE-2", meaning: "按输出与参考文本共有的相邻词对计算的 F1，对各文本段取平均。" },
    rougeL: { name: "ROUGE-L", meaning: "按两者共有且顺序相同的最长词序列计算的 F1，对各文本段取平均。" },
    wer: { name: "WER", meaning: "替换、删除和插入的词数，与参考文本的词数之比。" },
    wer_normalized: { name: "规范化 WER", meaning: "把双方文本都转为小写并去掉标点后的 WER。" },
    cer: { name: "CER", meaning: "替换、删除和插入的字符数，与参考文本的字符数之比。" },
    cer_normalized: { name: "规范化 CER", meaning: "把双方文本都转为小写并去掉标点后的 CER。" },
    exact_match: { name: "完全匹配", meaning: "不计大小写、标点和冠词时，与某个参考文本相同的输出占比。" },
    token_f1: { name: "词元 F1", meaning: "按答案与最匹配的参考文本共有的词计算的 F1，对各文本段取平均。" },
  },

  reference: "参考文本",
  output: "输出",
  precision: "精确率",
  recall: "召回率",
  ngrams: "{n}-gram",
  characters: "{n:count}个字符",
  length: { word: "{count:count}个词", char: "{count:count}个字符" },
  lengthAndEdits: {
    word: "{count:count}个词，{edits:count}次编辑",
    char: "{count:count}个字符，{edits:count}次编辑",
  },
  edits: {
    letters: { substitution: "S", deletion: "D", insertion: "I" },
    substitution: "替换",
    deletion: "删除",
    insertion: "插入",
    counted: "替换{substitutions:count}次，删除{deletions:count}次，插入{insertions:count}次。",
  },
  chrf: {
    text: "chrF 比较的是字符，所以词尾有误的词仍能得到大部分分数。所有文本段的计数合并计算，与签名为 `{signature}` 的 sacreBLEU 一致。",
    figure: {
      title: "匹配的字符 n-gram",
      description:
        "精确率是输出的 n-gram 中匹配的占比，召回率是参考文本的 n-gram 中匹配的占比。P 和 R 分别是这些条形的均值。",
      axis: "匹配的占比",
    },
  },
  bleu: {
    text: "n-gram 是连续的 n 个词。所有文本段的计数合并计算，与签名为 `{signature}` 的 sacreBLEU 一致。只有参考文本和签名都相同，BLEU 才能相互比较。",
    tooShort: "没有一个输出达到四个词，所以无论输出多好，BLEU 都是 0。请改用完全匹配、词元 F1 或 chrF。",
    penalty: { name: "简短惩罚", meaning: "除非输出比参考文本短，否则它等于 1。" },
    figure: {
      title: "n-gram 精确率",
      description:
        "输出的{all:count}个词元中，有{matched:count}个出现在参考文本中。更长的 n-gram 只有在词序也一致时才能匹配。",
      axis: "输出的 n-gram 中匹配的占比",
    },
  },
  rouge: {
    text: "ROUGE 是评估摘要的常用指标。计算时忽略大小写和标点，不做词干提取。",
    figure: {
      title: "ROUGE 的精确率、召回率与 F1",
      description: "召回率低，说明输出遗漏了参考文本中的词；精确率低，说明输出添加了别的词。",
      axis: "各文本段的均值",
    },
  },
  errorRates: {
    title: "词错误率与字错误率",
    text: "每个输出都以最少的编辑次数与参考文本对齐，所有文本段的编辑次数合并计算。与 jiwer 一样，大小写和标点的差异也算错误。插入可能使错误率超过 100%。",
    unspaced:
      "这种文字的词与词之间没有空格，所以 WER 会把整个句子当作一个词。请使用字错误率（CER）。与 jiwer 一样，大小写和标点的差异也算错误。",
    severalReferences: "每个输出都与所需编辑次数最少的那个参考文本比较。",
    word: { title: "各类词错误", axis: "占参考文本词数的比例" },
    char: { title: "各类字符错误", axis: "占参考文本字符数的比例" },
  },
  answers: {
    title: "完全匹配与词元 F1",
    text: "这两个指标适合简短的答案。与 SQuAD 一样，忽略大小写、标点以及冠词 a、an 和 the，并以最匹配的参考文本为准。",
    figure: {
      title: "完全匹配与部分匹配",
      description: "完全匹配只计入第一个条形，词元 F1 还会给第二个条形部分得分。",
      axis: "文本段占比",
      exact: "完全匹配",
      partly: "部分词匹配",
      none: "没有词匹配",
    },
  },
  spread: {
    section: "各文本段的得分",
    title: "各文本段的{name}",
    ofScores: "{share:percent}的文本段得了满分。最差的在左侧。",
    ofErrors: "{share:percent}的文本段没有错误。最后一个条形包含错误率超过 100% 的文本段。",
    axis: "文本段数",
  },
  byLength: {
    title: "不同参考文本长度下的{name}",
    word: "长度按词计。括号中是文本段数，文本段少的组，数值不太可靠。",
    char: "长度按字符计。括号中是文本段数，文本段少的组，数值不太可靠。",
    band: "{from}～{to}（{count:count}）",
    lastBand: "{from}及以上（{count:count}）",
  },
  worked: {
    ownSegment: "选这个文本段（{place}）是因为便于理解，未必有代表性。",
    illustration: "这个句子来自指标百科，不是这份报告的数据。",
    howToShow: "要用你自己的文本段演示计算过程，请在 report.yaml 中设置 `show: [reference, output]`。",
    ngrams: {
      title: "单个文本段的 BLEU",
      name: "这个文本段的 BLEU",
      meaning: "报告中的 BLEU 是先把所有文本段的这些计数相加，再做除法。",
      figure: "匹配的 n-gram",
      description: "一个 n-gram 的匹配次数，不超过它在某个参考文本中出现的次数。",
      line: "{n}-gram：{matched:count}/{all:count}",
      matches: "匹配",
      doesNotMatch: "不匹配",
    },
    alignment: {
      title: "单个文本段的错误率",
      name: "这个文本段的{metric}",
      meaning: "报告中的错误率是先把所有文本段的这些计数相加，再做除法。",
      figure: "对齐",
      description: "把参考文本变成输出所需的最少编辑。短横线表示空位。",
    },
  },
  findings: {
    emptyOutputs: "在{all:count}个输出中，有{count:count}个为空，按错误计分。请检查是否有失败的请求。",
    longOutputs: "在{all:count}个输出中，有{count:count}个的长度超过参考文本的两倍。请检查是否有重复或额外的解释。",
    shortOutputs: "输出比参考文本短{shorter:share}，所以 BLEU 要乘以简短惩罚{penalty:decimal}。",
    caseAndPunctuation: "许多错误只是大小写或标点不同。不计这些错误，{name}会从{rate:share}降至{normalized:share}。",
  },
  warnings: {
    inCapitals: {
      outputs:
        "只有输出是大写的，所以 WER、BLEU 和 chrF 会把大小写的差异算作错误。`wer_normalized` 和 `cer_normalized` 忽略大小写。",
      references:
        "只有参考文本是大写的，所以 WER、BLEU 和 chrF 会把大小写的差异算作错误。`wer_normalized` 和 `cer_normalized` 忽略大小写。",
    },
    emptyReferences:
      "有{count:count}个参考文本为空，第一个位于{first}。这些位置上的任何输出都算错。如果是参考文本缺失，请删去这些文本段。",
    linesShifted:
      "大约从{place}起，输出与上一个或下一个参考文本的吻合程度，远高于与自己的参考文本。请检查是否少了或多了一行，这会使所有得分都偏低。",
    rowsMerged:
      "{place}的一个引号把多行合成了一个单元格。如果它们是不同的文本段，请把表保存为 CSV 或 JSON Lines，这两种格式会对引号转义。",
    unicodeDiffers:
      "在{place}，看起来相同的词被算作不同，因为只有一方使用了不换行空格，或把重音符号写成了单独的字符。请用同样的方式规范化双方的文本，例如都转为 NFKC。",
    idsInText:
      "每一行的开头都像是 id，而它会被当作一个词计分。请把 id 放进表格，表中设 id、reference 和 hypothesis 三列。",
    tokenized:
      "多数输出以空格加句点结尾，看起来已经分过词。与已发表的 BLEU 得分比较之前，请先把它们还原成未分词的文本。",
    noSpaces:
      "参考文本中空格很少，所以{tokenizer}分词器会把整个短语当作一个词，导致 BLEU 偏低。请设置 `tokenize: char`，或改用 chrF 和 CER。",
  },
});
