// A confusion matrix. The browser loads this file too, and is spared the grammar while no message has a parameter.
export const matrix = {
  title: "Confusion matrix",
  actual: "Actual",
  predicted: "Predicted",
  /** All the classes but one. */
  other: "other",
};
