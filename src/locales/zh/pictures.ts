// Translates d65b9255
import { messages } from "./grammar.ts";

export const pictures = messages({
  faults: {
    missing: "`images` 文件夹中没有{examples:list}的图片。请检查路径，并确认文件名与结果中的一致。",
    ambiguous: "`images` 中有多张图片与{examples:list}同名，所以都不显示。请把 `images` 指向该名称只出现一次的文件夹。",
    outside:
      "{examples:list}的图片是指向 `images` 文件夹之外的链接，所以没有读取。请把 `images` 指向实际存放文件的文件夹。",
    broken:
      "无法读取{examples:list}的图片。图片必须是完好的 JPEG、PNG、WebP、GIF、TIFF 或 AVIF 文件，且不超过{megabytes} MB。",
    otherShape: "{examples:list}的图片与其标注的宽高比不同，所以没有显示在标注的底层。请确认它是原始图像。",
  },
  more: "另外{count:count}个样例",
  noFolder: "`images` 不是可读取的文件夹，所以不显示图片。report.yaml 中的路径相对于该文件所在的文件夹。",
  noColumn: "没有哪一列给出图片的名称。请用图片的文件名作为 id，或把文件名放在 `image` 之类的列中",
  noExamples: "这份报告没有可以配图的样例",
  published: "样例图片的缩小副本会随本页一同发布。",
  withoutPhotos: "要以照片为底图绘制，请在 report.yaml 的“images”下写明照片所在的文件夹。",
});
