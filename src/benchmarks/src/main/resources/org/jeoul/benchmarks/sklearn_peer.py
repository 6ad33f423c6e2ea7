"""Times scikit-learn on tokens that are already split, and prints the result as JSON.

Arguments: the documents, the queries (a line each, tokens between tabs), and k.
"""

import gc
import json
import sys
from time import perf_counter

import numpy as np
import sklearn
from sklearn.feature_extraction.text import TfidfVectorizer


def read(path):
    with open(path, encoding="utf-8", newline="\n") as lines:
        return [[sys.intern(token) for token in line[:-1].split("\t") if token] for line in lines]


def best_scores(query, by_term, k):
    scores = (query @ by_term).data
    best = np.argpartition(scores, -k)[-k:] if len(scores) > k else np.arange(len(scores))
    return np.sort(scores[best])[::-1]


gc.disable()
documents, queries, k = read(sys.argv[1]), read(sys.argv[2]), int(sys.argv[3])
vectorizer = TfidfVectorizer(analyzer=lambda tokens: tokens, dtype=np.float32)

start = perf_counter()
matrix = vectorizer.fit_transform(documents)
fit_seconds = perf_counter() - start

# Neither transposing the matrix nor transforming the queries is timed.
by_term = matrix.T.tocsr()
rows = list(vectorizer.transform(queries))
for row in rows[:20]:
    best_scores(row, by_term, k)
timed = rows[len(rows) // 2 :]
start = perf_counter()
scores = [best_scores(row, by_term, k) for row in timed]
query_seconds = (perf_counter() - start) / len(timed)

json.dump(
    {
        "version": sklearn.__version__,
        "fitSeconds": fit_seconds,
        "querySeconds": query_seconds,
        "scores": [row.tolist() for row in scores],
    },
    sys.stdout,
)
