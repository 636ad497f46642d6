// Translates c66078cd
import { messages } from "./grammar.ts";

export const overlap = messages({
  bleu: "输出中连续一至四个词的组合，有多少出现在参考文本中；输出过短会受到惩罚。",
  chrf: "连续一至六个字符的组合，有多少是输出与参考文本共有的。",
  terms: {
    output_tokens: "输出的词元数",
    reference_tokens: "参考文本的词元数",
    brevity_penalty: "简短惩罚",
    p1: "输出的 1-gram 中匹配的占比",
    p2: "输出的 2-gram 中匹配的占比",
    p3: "输出的 3-gram 中匹配的占比",
    p4: "输出的 4-gram 中匹配的占比",
    char_precision: "输出的字符 n-gram 中匹配的占比",
    char_recall: "参考文本的字符 n-gram 中匹配的占比",
    chrf_denominator: "使结果偏重召回率的加权和",
  },
});
