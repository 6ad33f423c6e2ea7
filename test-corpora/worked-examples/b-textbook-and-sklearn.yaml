title: The textbook beside scikit-learn
source: a Korean study note on TF-IDF

figures:
  - note: The note gives N, n and the first document. The other two are written to have those counts.
    analyzer: whitespace
    documents:
      d1: 사과 사과 배 감
      d2: 사과 배 감 포도
      d3: 사과 배 감
    figures:
      - model: tfidf:log=e
        figures:
          - {N: 3}
          - {term: 사과, n: 3, idf: 0}
          - {term: 포도, n: 1, idf: 1.10}
      - model: tfidf:tf=relative,idf=smooth,log=e
        document: d1
        figures:
          - {term: 사과, weight: 0.5}
          - {term: 배, weight: 0.25}
          - {term: 감, weight: 0.25}
      - model: sklearn
        document: d1
        figures:
          - {term: 사과, idf: 1}
          - {term: 포도, idf: 1.69}
          - {term: 사과, weight: 0.82}
          - {term: 배, weight: 0.41}
          - {term: 감, weight: 0.41}
      - note: scikit-learn's own tokenizer drops the words of one syllable. Computed, not printed in the note.
        model: sklearn
        analyzer: sklearn
        document: d1
        figures:
          - {tokens: [사과, 사과]}
          - {term: 사과, weight: 1}

  - note: >
      The note takes each document's three heaviest words without printing them. They tie: these weights are
      computed with scikit-learn 1.9.1.
    model: sklearn
    analyzer: sklearn
    documents:
      d1: 안녕하세요 이것은 tf-idf 테스트입니다.
      d2: 정말 제대로 이해하고 있을까요?
      d3: 예제를 통해 알아 봅시다.
    figures:
      - {vocabulary: 13}
      - {document: d1, term: 안녕하세요, weight: 0.447214}
      - {document: d1, term: 이것은, weight: 0.447214}
      - {document: d1, term: tf, weight: 0.447214}
      - {document: d1, term: idf, weight: 0.447214}
      - {document: d1, term: 테스트입니다, weight: 0.447214}
      - {document: d2, term: 정말, weight: 0.500000}
      - {document: d2, term: 제대로, weight: 0.500000}
      - {document: d2, term: 이해하고, weight: 0.500000}
      - {document: d2, term: 있을까요, weight: 0.500000}
      - {document: d3, term: 예제를, weight: 0.500000}
      - {document: d3, term: 통해, weight: 0.500000}
      - {document: d3, term: 알아, weight: 0.500000}
      - {document: d3, term: 봅시다, weight: 0.500000}
