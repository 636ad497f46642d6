import { messages } from "./grammar.ts";

export const pictures = messages({
  faults: {
    missing:
      "The `images` folder has no picture for {examples:list}. Check the path, and that the files are named as in the results.",
    ambiguous:
      "Several pictures in `images` have the name of {examples:list}, so none is shown. Point `images` at a folder in which the name occurs once.",
    outside:
      "The picture for {examples:list} is a link that leads out of the `images` folder, so it is not read. Point `images` at the folder that holds the files.",
    broken:
      "The picture for {examples:list} cannot be read. It must be an intact JPEG, PNG, WebP, GIF, TIFF or AVIF file of at most {megabytes} MB.",
    otherShape:
      "The picture for {examples:list} has other proportions than its annotations, so it is not shown under them. Check that it is the original image.",
  },
  more: "{count:count} more",
  noFolder:
    "`images` is not a folder that can be read, so no picture is shown. In report.yaml, paths start from the folder that it is in.",
  noColumn: "no column names the pictures. Give their file names as the id, or in a column such as `image`",
  noExamples: "this report has no examples to show pictures with",
  published: "Small copies of the examples’ pictures are published with this page.",
  withoutPhotos: "To draw over the photographs, name their folder under “images” in report.yaml.",
});
