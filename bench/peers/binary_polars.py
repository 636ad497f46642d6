import json

import polars as pl

table = pl.scan_csv("run.csv")
actual = pl.col("y_true") == (1 if table.collect_schema()["y_true"].is_integer() else "yes")
score = pl.col("y_score")
predicted = score >= 0.5
positives, negatives = (side.sum().cast(pl.Float64) for side in (actual, ~actual))
values = table.select(
    accuracy=(actual == predicted).mean(),
    f1=2 * (actual & predicted).sum() / (positives + predicted.sum()),
    log_loss=-pl.when(actual).then(score).otherwise(1 - score).log().mean(),
    # Mann and Whitney's U, from the positives' ranks.
    roc_auc=(score.rank().filter(actual).sum() - positives * (positives + 1) / 2) / (positives * negatives),
)
print(json.dumps(values.collect().row(0, named=True)))
