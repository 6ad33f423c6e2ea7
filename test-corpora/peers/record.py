"""Records what scikit-learn, rank-bm25 and gensim compute on this folder's corpus. See README.md."""

import json
import platform
import unicodedata
from importlib.metadata import version
from itertools import product
from pathlib import Path

import numpy as np
import rank_bm25
from gensim.corpora import Dictionary
from gensim.matutils import corpus2dense
from gensim.models import TfidfModel
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

HERE = Path(__file__).parent


def read(name):
    return [json.loads(line) for line in (HERE / name).read_text(encoding="utf-8").splitlines()]


def write(name, rows):
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n" for row in rows)
    (HERE / "expected" / name).write_text("".join(lines), encoding="utf-8")


def rounded(matrix):
    return [[float(f"{value:.9g}") or 0 for value in row] for row in matrix]


def model_text(name, options):
    pairs = ",".join(f"{key}={str(value).lower() if key != 'smartirs' else value}" for key, value in options.items())
    return f"{name}:{pairs}" if pairs else name


def identity(tokens):
    return tokens


class Case:
    """Some of the corpus's documents, and the queries, as one analyzer's tokens."""

    def __init__(self, analyzer="sklearn", keep=lambda document: True):
        documents = [document for document in read("corpus.jsonl") if keep(document)]
        self.analyzer = analyzer
        self.ids = [document["_id"] for document in documents]
        self.documents = [self.tokens(document) for document in documents]
        self.queries = [self.tokens(query) for query in read("queries.jsonl")]

    def tokens(self, row):
        if self.analyzer == "nori":
            return next(line["tokens"].split() for line in read("nori-tokens.jsonl") if line["_id"] == row["_id"])
        ngram_range = (1, 2) if self.analyzer == "sklearn-bigrams" else (1, 1)
        return TfidfVectorizer(ngram_range=ngram_range).build_analyzer()(row["text"])


def sklearn(case, **options):
    vectorizer = TfidfVectorizer(analyzer=identity, **options)
    matrix = vectorizer.fit_transform(case.documents).toarray()
    terms = list(vectorizer.get_feature_names_out())
    if "max_features" in options:
        require_no_tie_at_the_cut(case, options)
    if vectorizer.norm:
        queries = vectorizer.transform(case.queries).toarray()
    else:
        queries = CountVectorizer(analyzer=identity, vocabulary=terms).transform(case.queries).toarray()
    return {"model": model_text("sklearn", options), "scores": queries @ matrix.T, "terms": terms, "matrix": matrix}


def require_no_tie_at_the_cut(case, options):
    """scikit-learn leaves such a tie to NumPy's unstable sort, whose order depends on the processor."""
    pruning = {key: value for key, value in options.items() if key in ("min_df", "max_df", "binary")}
    counts = CountVectorizer(analyzer=identity, **pruning).fit_transform(case.documents).toarray().sum(axis=0)
    ordered, cut = sorted(counts, reverse=True), options["max_features"]
    assert cut >= len(ordered) or ordered[cut - 1] > ordered[cut], (options, ordered)


def gensim(case, **options):
    dictionary = Dictionary(case.documents)
    model = TfidfModel(dictionary=dictionary, **options)
    terms = sorted(dictionary.token2id)
    columns = [dictionary.token2id[term] for term in terms]

    def dense(texts, weigh):
        # The letter a fails on an empty document.
        vectors = [weigh(bag) if bag else [] for bag in map(dictionary.doc2bow, texts)]
        return corpus2dense(vectors, len(dictionary), dtype=np.float64).T[:, columns]

    matrix = dense(case.documents, model.__getitem__)
    normalized = options.get("smartirs", "c").endswith("c")
    queries = dense(case.queries, model.__getitem__ if normalized else identity)
    return {"model": model_text("gensim", options), "scores": queries @ matrix.T, "terms": terms, "matrix": matrix}


def bm25(case, **options):
    classes = {"okapi": rank_bm25.BM25Okapi, "l": rank_bm25.BM25L, "plus": rank_bm25.BM25Plus}
    parameters = {key: value for key, value in options.items() if key != "method"}
    model = classes[options.get("method", "okapi")](case.documents, **parameters)
    return {"model": model_text("rank-bm25", options), "scores": [model.get_scores(query) for query in case.queries]}


def record(name, case, with_matrix, scores_only):
    rows = [{"analyzer": case.analyzer, "documents": case.ids}]
    rows += [{"model": result["model"], "scores": rounded(result["scores"])} for result in scores_only]
    for result in with_matrix:
        matrix = rounded(result["matrix"])
        rows.append({
            "model": result["model"],
            "scores": rounded(result["scores"]),
            "terms": result["terms"],
            "columns": [[column for column, value in enumerate(row) if value] for row in matrix],
            "weights": [[value for value in row if value] for row in matrix],
            "cosines": rounded(cosine_similarity(result["matrix"])),
        })
    write(name + ".jsonl", rows)


def every_bm25(case):
    return [
        bm25(case),
        bm25(case, method="okapi", k1=0.9, b=0.4, epsilon=0.6),
        bm25(case, method="l"),
        bm25(case, method="l", k1=2.0, b=0.9, delta=0.2),
        bm25(case, method="plus"),
        bm25(case, method="plus", k1=1.2, b=0.0, delta=0.3),
    ]


def record_all_documents():
    case = Case()
    tfs = [{}, {"sublinear_tf": True}, {"binary": True}]
    idfs = [{}, {"smooth_idf": False}, {"use_idf": False}]
    pruning = [
        {"min_df": 2},
        {"min_df": 0.25, "norm": "l1"},
        {"max_df": 1},
        {"max_df": 1.0},
        {"max_df": 0.5, "norm": None},
        {"max_features": 12},
        {"max_features": 4, "binary": True},
        {"max_features": 10000},
        {"sublinear_tf": True, "binary": True},
    ]
    record(
        "all-documents",
        case,
        with_matrix=[
            sklearn(case),
            sklearn(case, norm="l1", sublinear_tf=True, smooth_idf=False),
            sklearn(case, norm=None, min_df=2, max_df=0.8, max_features=6),
            gensim(case, smartirs="atn"),
            gensim(case, smartirs="Lpc"),
        ],
        scores_only=[sklearn(case, norm=norm, **tf, **idf) for norm, tf, idf in product(["l2", "l1", None], tfs, idfs)]
        + [sklearn(case, **options) for options in pruning]
        + [gensim(case, smartirs="".join(letters)) for letters in product("bnaldL", "nftp", "nc")]
        + [gensim(case), gensim(case, smartirs="txx")]
        + every_bm25(case),
    )


def record_tokens():
    texts = [
        "The Cat's 2 dogs, a_b __ x-ray 3.14 1,000",
        "배 집 사과를 샀다 ㅋㅋ 漢字 カタカナー",
        unicodedata.normalize("NFD", "한글 café naïve"),
        "İstanbul DİYARBAKIR İİ ǅungla STRAẞE",
        "ΟΔΟΣ ΣΟΦΟΣ. ΟΔΟΣ'Α ΟΔΟΣ-Α Α.Σ1 1Σ ΑΣ1Α",
        "x² ½¼ ⅫⅣ ①② ⓐⓑ ＡＰＩ ٣٤",
        "𐐀𐐁 𠮷 𠮷田 😀😀 a‿b ab\u200dcd",
        "हिन्दी ภาษาไทย",
        "one",
        "",
    ]
    write("tokens.jsonl", [
        {"text": text, "ngram_range": grams, "tokens": TfidfVectorizer(ngram_range=grams).build_analyzer()(text)}
        for grams, chosen in [((1, 1), texts), ((1, 2), texts[:2]), ((2, 2), texts[-3:]), ((2, 4), texts[:2])]
        for text in chosen
    ])


def main():
    record_tokens()
    record_all_documents()

    # Without the empty documents, "note" is in every one: its idf is 0, or undefined, or negative.
    case = Case(keep=lambda document: "note" in document["text"].lower())
    idfs = [gensim(case, smartirs=letters) for letters in ["nfn", "ntc", "npn", "apc", "Lfn"]]
    record("term-in-every-document", case, [gensim(case)], [sklearn(case), *idfs, *every_bm25(case)])

    case = Case("sklearn-bigrams")
    record("bigrams", case, [sklearn(case, min_df=2)], [sklearn(case), bm25(case)])

    case = Case("nori")
    record("nori", case, [sklearn(case)], [sklearn(case, sublinear_tf=True), bm25(case)])

    packages = ["scikit-learn", "rank-bm25", "gensim", "numpy", "scipy"]
    write("versions.json", [{"python": platform.python_version()} | {name: version(name) for name in packages}])


if __name__ == "__main__":
    main()
