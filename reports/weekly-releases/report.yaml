title: Eight weekly releases
description: A simulated churn model with a history. It improved for seven weeks, its test set grew at v4, and the eighth release is worse.
runs:
  v8: predictions.csv
baseline: previous
# The retention team can call a tenth of the customers.
k: [10%]
gates:
  - roc_auc >= 0.8
