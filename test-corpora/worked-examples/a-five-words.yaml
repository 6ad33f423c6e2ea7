title: Five words in three documents
source: Hong Yuna's note on TF-IDF and BM25, 2025
analyzer: whitespace
documents:
  d1: {apple: 3, banana: 2, cat: 1, dog: 2}
  d2: {banana: 1, cat: 2, dog: 3, elephant: 2}
  d3: {apple: 1, cat: 1, elephant: 1}

# The note's TF-IDF column names no document. It is read as d1.
document: d1

figures:
  - note: The note's table, under the formula that it was computed with.
    model: tfidf:tf=raw,idf=plain,log=10
    figures:
      - {term: apple, idf: 0.1761, weight: 0.5283}
      - {term: banana, idf: 0.1761, weight: 0.3522}
      - {term: cat, idf: 0, weight: 0}
      - {term: dog, idf: 0.1761, weight: 0.3522}
      - {term: elephant, idf: 0.1761, weight: 0.3522 (misprint)}

  - note: Two rows of the same table, under the formula that the note states.
    model: tfidf:tf=relative,idf=df-plus-one,log=10
    figures:
      - {term: apple, idf: 0.1761 (misprint), weight: 0.5283 (misprint)}
      - {term: cat, idf: 0 (misprint), weight: 0 (misprint)}
