title: Eight weekly releases
description: A simulated churn model with a history. Its ROC AUC rose with each release from v1 to v7, and fell at v8. Its test set grew at v4.
runs:
  v8: predictions.csv
baseline: previous
# The retention team can call a tenth of the customers.
k: [10%]
gates:
  - roc_auc >= 0.8
