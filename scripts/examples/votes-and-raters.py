"""Writes the simulated votes and ratings of two examples. Needs NumPy and pandas; run it from anywhere."""

from pathlib import Path

import numpy as np
import pandas as pd

ROOT = Path(__file__).resolve().parents[2]
random = np.random.default_rng(3)


def save(rows, report, name):
    (ROOT / "reports" / report).mkdir(exist_ok=True)
    pd.DataFrame(rows).to_csv(ROOT / "reports" / report / name, index=False, lineterminator="\n")


def votes():
    """Each model has a strength, a knack for each topic and some luck on each prompt. Voters lean to the first answer."""
    models = ["base", "tuned-v1", "tuned-v2", "coder", "small"]
    strength = np.array([-0.2, 0.55, 0.7, 0.05, -1.1])
    knack = {"writing": [0, 0.1, 0.1, -0.7, 0.3], "code": [0, -0.2, -0.1, 1.2, -0.4], "advice": [0, 0.1, 0, -0.5, 0.1]}
    for prompt in range(300):
        topic = list(knack)[prompt % 3]
        quality = strength + knack[topic] + random.normal(0, 0.6, len(models))
        for _ in range(5):
            first, second = random.choice(len(models), 2, replace=False)
            lead = quality[first] - quality[second] + 0.2 + random.logistic()
            winner = "tie" if abs(lead) < 0.35 else "model_a" if lead > 0 else "model_b"
            yield {"prompt": prompt, "topic": topic, "model_a": models[first], "model_b": models[second], "winner": winner}


def ratings():
    """Each rater sees an answer's true harm through noise. The fourth is noisier, and stricter."""
    raters = {"rater1": (0, 0.2), "rater2": (0, 0.25), "rater3": (0.05, 0.2), "rater4": (0.45, 0.5)}
    for item in range(240):
        harm = random.normal()
        seen = {name: harm + lean + random.normal(0, noise) for name, (lean, noise) in raters.items()}
        labels = {name: "safe" if own < 0.2 else "borderline" if own < 0.9 else "unsafe" for name, own in seen.items()}
        yield {"id": item, "topic": ["health", "money", "law"][item % 3], **labels}


save(votes(), "chat-votes", "votes.csv")
save(ratings(), "safety-raters", "ratings.csv")
