"""Writes the table of the suite example, which is simulated: no model was called. Run it from anywhere."""

import math
import random
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "reports" / "language-suite"
draw = random.Random(27)

# Each data set's number of questions, and how hard they are.
DATASETS = {"facts": (400, -0.4), "maths": (200, 0.9), "reading": (150, -1.0), "code": (160, 0.8), "logic": (100, 0.3)}
# Each model's skill on them, in that order. Tuning gains on most, and costs some of the skill at code.
MODELS = {
    "small": (-0.7, -0.8, -0.5, -0.6, -0.4),
    "large": (1.3, 0.8, 0.9, 1.2, 0.6),
    "base": (0.2, 0.0, 0.2, 0.6, 0.1),
    "tuned": (1.1, 1.5, 0.9, -0.3, 0.9),
}

difficulties = {name: [mean + draw.gauss(0, 1.2) for _ in range(size)] for name, (size, mean) in DATASETS.items()}
rows = ["model,benchmark,id,correct"]
for model, skills in MODELS.items():
    for name, skill in zip(DATASETS, skills, strict=True):
        for number, difficulty in enumerate(difficulties[name], 1):
            chance = 1 / (1 + math.exp(1.6 * (difficulty - skill)))
            rows.append(f"{model},{name},{number},{int(draw.random() < chance)}")
FOLDER.mkdir(exist_ok=True)
(FOLDER / "results.csv").write_text("".join(f"{row}\n" for row in rows))
