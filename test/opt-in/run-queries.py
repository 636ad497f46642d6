"""Runs queries on an engine: run-queries.py ENGINE JOBS.json.

Each job has a CSV file of `rows`, the `table` to load it as, a `sql` query, and the folder for its Parquet `parts`.
The columns in `floats` are loaded with 32 bits. The result is saved as CSV too, in a folder beside that one.
"""

import json
import sys
from pathlib import Path


def on_duckdb(jobs):
    import duckdb

    for job in jobs:
        with duckdb.connect() as database:
            types = dict.fromkeys(job["floats"], "FLOAT")
            database.read_csv(job["rows"], sample_size=-1, **({"dtype": types} if types else {})).create_view(job["table"])
            database.execute(f"SET TimeZone = 'UTC'; CREATE TABLE result AS {job['sql']}")
            database.execute(f"COPY result TO '{job['parts']}' (FORMAT parquet, PER_THREAD_OUTPUT)")
            Path(f"{job['parts']}-csv").mkdir()
            database.execute(f"COPY result TO '{job['parts']}-csv/part.csv'")


def on_spark(jobs):
    from pyspark.sql import SparkSession

    settings = {
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.host": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.sql.session.timeZone": "UTC",
        "spark.sql.shuffle.partitions": "3",
        # Otherwise such small results are merged into one part.
        "spark.sql.adaptive.enabled": "false",
    }
    spark = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    for job in jobs:
        rows = spark.read.csv(job["rows"], header=True, inferSchema=True, escape='"')
        rows = rows.withColumns({name: rows[name].cast("float") for name in job["floats"]})
        rows.createOrReplaceTempView(f"`{job['table']}`")
        spark.sql(job["sql"]).write.parquet(job["parts"])
        spark.read.parquet(job["parts"]).write.csv(f"{job['parts']}-csv", header=True, escape='"')
    spark.stop()


engine, jobs = sys.argv[1:]
{"duckdb": on_duckdb, "spark": on_spark}[engine](json.loads(Path(jobs).read_text()))
