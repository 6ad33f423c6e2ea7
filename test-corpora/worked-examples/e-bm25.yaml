title: BM25
source: a Korean note on BM25, and Hong Yuna's note. They print no scores, so these are computed from their formula.
analyzer: whitespace
documents:
  d1: {apple: 3, banana: 2, cat: 1, dog: 2}
  d2: {banana: 1, cat: 2, dog: 3, elephant: 2}
  d3: {apple: 1, cat: 1, elephant: 1}

figures:
  - model: bm25
    figures:
      - {document: d1, L: 8}
      - {document: d2, L: 8}
      - {document: d3, L: 3}
      - {query: apple, document: d1, score: 0.699151}
      - {query: apple, document: d2, score: no match}
      - {query: apple, document: d3, score: 0.598968}
      - {query: cat, document: d1, score: 0.120553}
      - {query: cat, document: d2, score: 0.170953}
      - {query: cat, document: d3, score: 0.170171}
      - {query: apple dog, document: d1, score: 1.300871}
      - {query: apple dog, document: d2, score: 0.699151}
      - {query: apple dog, document: d3, score: 0.598968}

  - note: With b = 0, length plays no part.
    model: bm25:k1=2,b=0
    figures:
      - {query: apple, document: d1, score: 0.846007}
      - {query: apple, document: d2, score: no match}
      - {query: apple, document: d3, score: 0.470004}
      - {document: d1, B: 1}
      - {document: d3, B: 1}

  - note: Ten mentions count ten times one under raw TF-IDF, but saturate under BM25. Both documents have the mean length.
    documents:
      once: {계약: 1, 기타: 9}
      tenfold: {계약: 10}
    term: 계약
    figures:
      - {model: "tfidf:tf=raw", document: once, tf: 1}
      - {model: "tfidf:tf=raw", document: tenfold, tf: 10}
      - {model: bm25, document: once, tf: 1}
      - {model: bm25, document: tenfold, tf: 1.964286}

  - note: Hong Yuna's prose prints B as 1 - b + 1·L/A. This is computed with that B.
    figures:
      - {query: apple, document: d1, score: 0.644136 (misprint)}

  - note: Its tf can be read as relative. This is computed with f/L in place of f.
    figures:
      - {query: apple, document: d1, score: 0.214010 (misprint)}
