title: A keyword and a stop word
source: a Korean exam note on TF-IDF
analyzer: whitespace

# The note gives counts only. These documents are written to have them.
documents:
  d1: {AI: 3, 그리고: 5}
  d2: {AI: 1, 그리고: 1}
  d3: {그리고: 1, 로봇: 1}

figures:
  - model: tfidf:tf=raw,idf=plain,log=10
    document: d1
    figures:
      - {N: 3}
      - {term: AI, n: 2, f: 3, idf: 0.176, weight: 0.528}
      - {term: 그리고, n: 3, f: 5, weight: 0}
      - {term: 로봇, n: 1, idf: 0.477}

  - note: The note gives scikit-learn's default idf as log(N/(1+n)) + 1. This is computed from that formula.
    model: sklearn
    figures:
      - {term: 로봇, idf: 1.405465 (misprint)}

  - note: The note's claim that word order does not change a vector, on sentences written for it.
    model: sklearn
    documents:
      d1: 개가 사람을 물었다
      d2: 사람을 개가 물었다
      d3: 고양이가 잔다
    query: 개가 사람을 물었다
    figures:
      - {document: d1, score: 1}
      - {document: d2, score: 1}

  - note: Its claims that 간다, 갔다 and 갈 should be one term, and that 자동차 misses 차량 without synonyms.
    model: tfidf
    analyzer: korean
    documents:
      d1: 학교에 간다
      d2: 학교에 갔다
      d3: 학교에 갈 것이다
      d4: 차량을 등록했다
    figures:
      - {term: 간다, n: 3}
      - {query: 자동차, document: d4, score: no match}
