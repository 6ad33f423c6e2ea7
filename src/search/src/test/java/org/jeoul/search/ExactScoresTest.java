package org.jeoul.search;

import static org.jeoul.search.RandomIndex.TEXT;
import static org.jeoul.search.RandomIndex.TITLE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.apache.lucene.util.BytesRef;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.OkapiBM25Similarity;

/** Scores under {@link ExactSearcher} against {@link NaiveScorer}. */
public class ExactScoresTest extends LuceneTestCase {
    private interface Expected {
        OptionalDouble of(int id);
    }

    private static void assertScores(IndexSearcher searcher, Query query, Set<Integer> ids, Expected expected)
            throws IOException {
        String context = searcher.getSimilarity() + " " + query;
        Set<Integer> missing = new HashSet<>(ids);
        for (ScoreDoc hit : searcher.search(query, 10_000).scoreDocs) {
            int id = RandomIndex.id(searcher.getIndexReader(), hit.doc);
            double score = expected.of(id).orElseThrow(() -> new AssertionError(context + " must not find " + id));
            assertEquals(context, score, hit.score, score * 1e-6 + 1e-12);
            assertTrue(missing.remove(id));
            if (random().nextInt(20) == 0) {
                Explanation explanation = searcher.explain(query, hit.doc);
                assertEquals(context, hit.score, explanation.getValue().floatValue(), 0);
                assertFalse(explanation.toString().contains("rounded"));
            }
        }
        missing.forEach(
                id -> assertTrue(context + " must find " + id, expected.of(id).isEmpty()));
    }

    private static RandomIndex churned(FieldType type, int longest) throws IOException {
        RandomIndex index = new RandomIndex(
                random(), 150, draw -> draw < 100 ? 0 : draw < 970 ? draw / 8 : random().nextInt(longest));
        index.useType(type);
        for (int segment = 0; segment < 5; segment++) {
            index.add(random().nextInt(25) + 1);
            index.change(random().nextInt(8));
            index.writer.flush();
        }
        return index;
    }

    private static void checkDisjunctions(RandomIndex index) throws IOException {
        Map<Integer, Map<String, Integer>> counts = index.counts(TEXT);
        try (DirectoryReader reader = index.open()) {
            for (int i = 0; i < 40; i++) {
                Model model = RandomModels.naive(random());
                NaiveScorer naive = new NaiveScorer(model, counts.values());
                List<String> terms = new ArrayList<>(index.terms(1 + random().nextInt(8)));
                terms.addAll(List.of("unknown", "gone"));
                ExactSearcher searcher = new ExactSearcher(reader, model);
                if (random().nextInt(4) == 0) {
                    searcher.setTimeout(() -> false);
                }
                if (random().nextInt(4) == 0) {
                    searcher.setPostingsCache(new PostingsCache(0));
                }
                assertScores(
                        searcher,
                        RandomIndex.disjunction(TEXT, terms),
                        counts.keySet(),
                        id -> naive.score(terms, counts.get(id)));
            }
        }
    }

    public void testSegmentsUpdatesAndDeletions() throws IOException {
        try (RandomIndex index = churned(TextField.TYPE_NOT_STORED, 5000)) {
            index.put(5000, List.of(), index.terms(100_000));
            index.put(5001, List.of(), List.of("gone", "t1"));
            index.writer.flush();
            index.delete(5001);
            checkDisjunctions(index);
            index.writer.forceMerge(1);
            checkDisjunctions(index);
        }
    }

    public void testFieldsWithoutNormsOrFrequencies() throws IOException {
        for (int kind = 0; kind < 3; kind++) {
            FieldType type = new FieldType(TextField.TYPE_NOT_STORED);
            type.setOmitNorms(kind != 0);
            type.setIndexOptions(kind == 1 ? IndexOptions.DOCS_AND_FREQS : IndexOptions.DOCS);
            try (RandomIndex index = churned(type, 1000)) {
                checkDisjunctions(index);
            }
        }
    }

    public void testWideNorms() throws IOException {
        try (RandomIndex index = new RandomIndex(random(), 100, draw -> draw < 100 ? 0 : draw)) {
            index.writeNormsWith(new OkapiBM25Similarity().withWideNorms());
            index.add(60);
            Map<Integer, Map<String, Integer>> counts = index.counts(TEXT);
            try (DirectoryReader reader = index.open()) {
                for (String text : List.of("bm25", "tfidf", "bm25:variant=l")) {
                    IndexSearcher plain = new IndexSearcher(reader);
                    plain.setSimilarity(Models.parse(text));
                    NaiveScorer naive = new NaiveScorer(Models.parse(text), counts.values());
                    List<String> terms = index.terms(5);
                    assertScores(
                            plain,
                            RandomIndex.disjunction(TEXT, terms),
                            counts.keySet(),
                            id -> naive.score(terms, counts.get(id)));
                }
            }
            checkDisjunctions(index);
            index.writeNormsWith(new OkapiBM25Similarity());
            index.add(20);
            index.change(10);
            index.writer.forceMerge(1);
            checkDisjunctions(index);
        }
    }

    public void testPhrasesSynonymsAndConjunctions() throws IOException {
        try (RandomIndex index = churned(TextField.TYPE_NOT_STORED, 2000)) {
            index.put(5000, List.of(), List.of("t1", "t2", "t1"));
            Map<Integer, Map<String, Integer>> counts = index.counts(TEXT);
            try (DirectoryReader reader = index.open()) {
                for (int i = 0; i < 30; i++) {
                    Model model = RandomModels.naive(random());
                    NaiveScorer naive = new NaiveScorer(model, counts.values());
                    ExactSearcher searcher = new ExactSearcher(reader, model);
                    Query phrase = new BoostQuery(new PhraseQuery(TEXT, "t1", "t2"), 3);
                    assertScores(searcher, phrase, counts.keySet(), id -> {
                        List<String> text = index.live.get(id).get(TEXT);
                        long f = IntStream.range(1, text.size())
                                .filter(at -> text.subList(at - 1, at + 1).equals(List.of("t1", "t2")))
                                .count();
                        return when(
                                f > 0,
                                () -> 3 * naive.score(naive.idf("t1") + naive.idf("t2"), (double) f, counts.get(id)));
                    });

                    Query synonyms = new SynonymQuery.Builder(TEXT)
                            .addTerm(new Term(TEXT, "t2"))
                            .addTerm(new Term(TEXT, "t40"))
                            .build();
                    double idf = naive.idf(naive.docFreq("t2") >= naive.docFreq("t40") ? "t2" : "t40");
                    assertScores(searcher, synonyms, counts.keySet(), id -> {
                        int f = counts.get(id).getOrDefault("t2", 0)
                                + counts.get(id).getOrDefault("t40", 0);
                        return when(f > 0, () -> naive.score(idf, f, counts.get(id)));
                    });

                    List<String> terms = List.of("t3", "t9", "t20", "t20");
                    Query mixed = new BooleanQuery.Builder()
                            .add(new TermQuery(new Term(TEXT, "t3")), Occur.MUST)
                            .add(new TermQuery(new Term(TEXT, "t9")), Occur.MUST)
                            .add(RandomIndex.disjunction(TEXT, List.of("t20", "t20")), Occur.SHOULD)
                            .add(new TermQuery(new Term(TITLE, "t1")), Occur.MUST_NOT)
                            .build();
                    assertScores(
                            searcher,
                            mixed,
                            counts.keySet(),
                            id -> when(
                                    counts.get(id).keySet().containsAll(List.of("t3", "t9"))
                                            && !index.live.get(id).get(TITLE).contains("t1"),
                                    () -> naive.score(terms, counts.get(id)).orElseThrow()));
                }
            }
        }
    }

    private static OptionalDouble when(boolean matches, Supplier<Double> score) {
        return matches ? OptionalDouble.of(score.get()) : OptionalDouble.empty();
    }

    public void testBm25f() throws IOException {
        try (RandomIndex index = churned(TextField.TYPE_NOT_STORED, 3000)) {
            checkBm25f(index, index.terms(6));
        }
    }

    public void testBm25fOnDenseTerms() throws IOException {
        try (RandomIndex index = new RandomIndex(random(), 30, draw -> draw / 100)) {
            index.add(700);
            index.put(5000, Collections.nCopies(300, "t1"), Collections.nCopies(400, "t2"));
            index.writer.flush();
            index.change(30);
            checkBm25f(index, List.of("t1", "t2", "t9"));
        }
    }

    private static void checkBm25f(RandomIndex index, List<String> terms) throws IOException {
        try (DirectoryReader reader = index.open()) {
            Map<Integer, Map<String, Integer>> titles = index.counts(TITLE);
            Map<Integer, Map<String, Integer>> texts = index.counts(TEXT);
            long total = texts.keySet().stream()
                    .filter(id -> !titles.get(id).isEmpty() || !texts.get(id).isEmpty())
                    .count();
            BagOfWordsQuery.Builder query = new BagOfWordsQuery.Builder();
            terms.forEach(term -> query.add(WeightedField.parseList("title^2.5:b=0.3,text"), new BytesRef(term), 1));
            Expected expected = id -> {
                double score = 0;
                for (String term : terms) {
                    double f = 2.5 * normalised(titles, id, term, 0.3) + normalised(texts, id, term, 0.75);
                    long n = texts.keySet().stream()
                            .filter(other -> titles.get(other).containsKey(term)
                                    || texts.get(other).containsKey(term))
                            .count();
                    score += Math.log((total + 1) / (n + 0.5)) * 2.2 * f / (f + 1.2);
                }
                return score > 0 ? OptionalDouble.of(score) : OptionalDouble.empty();
            };
            ExactSearcher searcher = new ExactSearcher(reader, new OkapiBM25Similarity());
            assertEquals(SearchPath.MAX_SCORE, searcher.path(query.build()));
            assertScores(searcher, query.build(), texts.keySet(), expected);
            searcher.setPostingsCache(new PostingsCache(0));
            assertScores(searcher, query.build(), texts.keySet(), expected);
        }
    }

    private static double normalised(Map<Integer, Map<String, Integer>> field, int id, String term, double b) {
        double mean = field.values().stream()
                .mapToDouble(NaiveScorer::length)
                .filter(length -> length > 0)
                .average()
                .orElse(1);
        return field.get(id).getOrDefault(term, 0) / (1 - b + b * NaiveScorer.length(field.get(id)) / mean);
    }

    public void testFieldLeftOnlyInDeletedDocuments() throws IOException {
        try (RandomIndex index = new RandomIndex(random(), 10, draw -> 1)) {
            index.put(0, List.of("a", "b"), List.of("a"));
            for (int id = 1; id < 20; id++) {
                index.put(id, List.of(), List.of("a"));
            }
            index.writer.flush();
            index.delete(0);
            try (DirectoryReader reader = index.open()) {
                assertTrue(reader.hasDeletions());
                for (int i = 0; i < 30; i++) {
                    ExactSearcher searcher = new ExactSearcher(reader, RandomModels.any(random()));
                    Query synonyms = new SynonymQuery.Builder(TITLE)
                            .addTerm(new Term(TITLE, "a"))
                            .addTerm(new Term(TITLE, "b"))
                            .build();
                    for (Query query : List.of(
                            new TermQuery(new Term(TITLE, "a")),
                            new PhraseQuery(TITLE, "a", "b"),
                            new FuzzyQuery(new Term(TITLE, "a")),
                            synonyms)) {
                        assertEquals(0, searcher.search(query, 5).scoreDocs.length);
                    }
                }
            }
        }
    }
}
