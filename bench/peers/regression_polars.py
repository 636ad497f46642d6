import json

import polars as pl

truth = pl.col("y_true")
error = truth - pl.col("y_pred")
values = pl.scan_csv("run.csv").select(
    rmse=error.pow(2).mean().sqrt(),
    mae=error.abs().mean(),
    r2=1 - error.pow(2).sum() / (truth - truth.mean()).pow(2).sum(),
    median_ae=error.abs().median(),
)
print(json.dumps(values.collect().row(0, named=True)))
