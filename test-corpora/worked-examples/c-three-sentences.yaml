title: 사과 in three sentences
source: a Korean wiki article on term frequency
analyzer: nori
documents:
  d1: 사과가 맛있다. 사과가 빨갛다.
  d2: 사과는 과일이다.
  d3: 바나나는 길다.

figures:
  - note: The article's figures, from the raw sentences, with logarithms in base 10.
    model: tfidf:tf=relative,idf=plain,log=10
    figures:
      - {document: d1, tokens: [사과, 맛있, 사과, 빨갛], L: 4}
      - {document: d1, term: 사과, f: 2, tf: 0.5, n: 2, idf: 0.176}
      - {document: d1, query: 사과, score: 0.088}

  - note: The article calls its logarithm natural.
    model: tfidf:log=e
    figures:
      - {term: 사과, idf: 0.176 (misprint)}
      - {document: d1, query: 사과, score: 0.088 (misprint)}

  - note: If 사과 were in every document. The third sentence is changed to hold it.
    model: tfidf
    documents:
      d1: 사과가 맛있다. 사과가 빨갛다.
      d2: 사과는 과일이다.
      d3: 사과는 길다.
    figures:
      - {document: d1, term: 사과, idf: 0, weight: 0}

  - note: The matrix that the article prints as TfidfVectorizer's.
    model: sklearn
    analyzer: sklearn
    figures:
      - {vocabulary: [과일이다, 길다, 맛있다, 바나나는, 빨갛다, 사과가, 사과는]}
      - {document: d1, term: 맛있다, weight: 0.42 (misprint)}
      - {document: d1, term: 빨갛다, weight: 0.42 (misprint)}
      - {document: d1, term: 사과가, weight: 0.65 (misprint)}
      - {document: d2, term: 과일이다, weight: 0.58 (misprint)}
      - {document: d2, term: 사과는, weight: 0.58 (misprint)}
      - {document: d3, term: 길다, weight: 0.58 (misprint)}
      - {document: d3, term: 바나나는, weight: 0.58 (misprint)}

  - note: The same cells, computed with scikit-learn 1.9.1.
    model: sklearn
    analyzer: sklearn
    figures:
      - {document: d1, term: 맛있다, weight: 0.408248}
      - {document: d1, term: 빨갛다, weight: 0.408248}
      - {document: d1, term: 사과가, weight: 0.816497}
      - {document: d2, term: 과일이다, weight: 0.707107}
      - {document: d2, term: 사과는, weight: 0.707107}
      - {document: d3, term: 길다, weight: 0.707107}
      - {document: d3, term: 바나나는, weight: 0.707107}
