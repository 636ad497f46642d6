title: Iris species by nearest neighbours
description: Which of three species is this flower? The textbook result, and a real run of the same method.
runs:
  textbook: textbook.csv
  knn: knn.csv
matrix: rows-predicted
primary: accuracy
k: [2]
