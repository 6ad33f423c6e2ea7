package org.jeoul.experiments.verify;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.CombinedFieldQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Idf;
import org.jeoul.similarity.LogBase;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.Tf;
import org.jeoul.similarity.Weighting;
import org.jeoul.similarity.compare.Diagnosis;
import org.jeoul.similarity.compare.Figure;
import org.jeoul.similarity.compare.IndexCounts;
import org.jeoul.similarity.compare.IndexCounts.QueryTerm;
import org.jeoul.similarity.compare.PrintedNumber;
import org.jeoul.similarity.compare.Recomputation;
import org.jeoul.similarity.compare.Recomputation.Outcome;
import org.junit.jupiter.api.Test;

/** Holds the scorers and the comparator's own arithmetic against each other, on random indexes with deletions. */
class EveryModelTest {
    private static final long SEED = Long.getLong("tests.verify.seed", 5);
    private static final int ROUNDS = Integer.getInteger("tests.verify.rounds", 2);

    private final Random random = new Random(SEED);

    @Test
    void everyNodeOfEveryTreeRecomputes() throws IOException {
        int nodes = 0;
        for (int round = 0; round < ROUNDS; round++) {
            try (DirectoryReader reader = index()) {
                for (Model model : models()) {
                    IndexSearcher searcher = new ExactSearcher(reader, model);
                    if (!model.needsExactSearcher() && random.nextInt(3) == 0) {
                        searcher = new IndexSearcher(reader);
                        searcher.setSimilarity(model);
                    }
                    for (int kind = 0; kind < 9; kind++) {
                        Query query = query(kind, 2);
                        // A model that needs a field's other terms refuses the field that this query makes up.
                        if (!model.needsExactSearcher() || !query.toString().contains("CombinedFieldQuery")) {
                            nodes += recompute(searcher, query);
                        }
                    }
                }
            }
        }
        assertTrue(nodes > 10_000, nodes + " nodes");
    }

    private static int recompute(IndexSearcher searcher, Query query) throws IOException {
        int count = 0;
        for (ScoreDoc hit : searcher.search(query, 3).scoreDocs) {
            Explanation explanation = searcher.explain(query, hit.doc);
            Recomputation tree = Recomputation.of(explanation);
            String context = "seed " + SEED + ", " + searcher.getSimilarity() + ", " + query + "\n";
            assertEquals(hit.score, explanation.getValue().floatValue(), () -> context + tree);
            assertTrue(tree.holds() && tree.find(Outcome.UNCHECKED).isEmpty(), () -> context + tree);
            count += tree.find(Outcome.AGREES).size();
        }
        return count;
    }

    /** The comparator finds this slip only if its own value of the stated formula has the scorer's digits. */
    @Test
    void theComparatorsFormulasGiveTheScorersScores() throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            try (DirectoryReader reader = index()) {
                for (Model model : models()) {
                    ExactSearcher searcher = new ExactSearcher(reader, model);
                    BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder();
                    words(5).forEach(word -> bag.add(new Term("text", word)));
                    BagOfWordsQuery query = bag.build();
                    ScoreDoc[] hits = searcher.search(query, 1).scoreDocs;
                    if (hits.length > 0 && hits[0].score > 0) {
                        Diagnosis diagnosis = diagnoseWrongSign(searcher, model, query, hits[0]);
                        assertTrue(
                                diagnosis.causes().size() == 1,
                                () -> "seed " + SEED + ", " + model + ", " + query + "\n" + diagnosis);
                    }
                }
            }
        }
    }

    private static Diagnosis diagnoseWrongSign(ExactSearcher searcher, Model model, BagOfWordsQuery query, ScoreDoc hit)
            throws IOException {
        Weighting weighting = searcher.weighting("text").weighting();
        IndexCounts counts =
                new IndexCounts(searcher.getIndexReader(), (term, n) -> weighting.keeps(term.bytes(), n), hit.doc);
        List<QueryTerm> terms = query.clauses().stream()
                .map(clause -> new QueryTerm(new Term("text", clause.token()), clause.count(), 1))
                .toList();
        PrintedNumber printed = PrintedNumber.parse(String.format(Locale.ROOT, "%.4e", -hit.score));
        return Diagnosis.of(model, List.of(new Figure("score", printed, hit.score, counts.of(hit.doc, terms))))
                .getFirst();
    }

    private List<Model> models() {
        List<String> texts = new ArrayList<>(List.of(
                "bm25",
                "bm25:k1=0,b=1,idf=robertson",
                "bm25:variant=l,idf=atire,k3=1.5",
                "bm25:variant=plus,delta=0.3,k1=2.7,b=0.11",
                "sklearn",
                "sklearn:norm=l1,sublinear_tf=true,smooth_idf=false",
                "sklearn:norm=none,binary=true,use_idf=false",
                "sklearn:min_df=3,max_df=0.7,max_features=12",
                "lucene-bm25:k1=0.9,b=0.4",
                "elasticsearch-bm25",
                "lucene-classic"));
        List.of("lucene", "robertson", "atire", "bm25l", "bm25+")
                .forEach(method -> texts.add("bm25s:method=" + method));
        List.of("okapi", "l", "plus").forEach(method -> texts.add("rank-bm25:method=" + method));
        for (String tf : List.of("n", "l", "a", "d", "b", "L")) {
            texts.add("gensim:smartirs=" + tf + pick("n", "f", "t", "p") + pick("n", "c"));
        }
        for (Tf tf : Tf.values()) {
            texts.add(tfIdf(tf, pick(Idf.values())));
        }
        for (Idf idf : Idf.values()) {
            texts.add(tfIdf(pick(Tf.values()), idf));
        }
        return texts.stream().map(Models::parse).toList();
    }

    private String tfIdf(Tf tf, Idf idf) {
        return "tfidf:tf=" + tf + ",idf=" + idf + ",log=" + pick(LogBase.values()) + ",norm="
                + pick("none", "l1", "l2");
    }

    private Query query(int kind, int depth) {
        Term term = new Term("text", word());
        return switch (depth == 0 ? kind % 6 : kind) {
            case 0 -> new TermQuery(term);
            case 1 -> new PhraseQuery(random.nextInt(3), "text", word(), word());
            case 2 ->
                new SynonymQuery.Builder("text")
                        .addTerm(term, 0.5f)
                        .addTerm(new Term("text", "all"))
                        .build();
            case 3 ->
                new CombinedFieldQuery.Builder(word())
                        .addField("title", 2.5f)
                        .addField("text")
                        .build();
            case 4 ->
                new BagOfWordsQuery.Builder()
                        .add(term)
                        .add(term)
                        .add(new Term("text", "all"), 0.7f)
                        .addOptional(new Term("title", word()), 0.2f)
                        .build();
            case 5 ->
                new BagOfWordsQuery.Builder()
                        .add(WeightedField.parseList("title^2,text"), new BytesRef(word()), 1)
                        .add(WeightedField.parseList("title^2,text"), new BytesRef(word()), 1)
                        .build();
            case 6 -> new BoostQuery(inner(depth), random.nextFloat() * 5);
            case 7 -> new DisjunctionMaxQuery(List.of(inner(depth), inner(depth)), pick(0f, 0.3f));
            default ->
                new BooleanQuery.Builder()
                        .add(inner(depth), pick(Occur.MUST, Occur.SHOULD))
                        .add(inner(depth), Occur.SHOULD)
                        .add(new ConstantScoreQuery(inner(depth)), pick(Occur.values()))
                        .build();
        };
    }

    private Query inner(int depth) {
        return query(random.nextInt(9), depth - 1);
    }

    private DirectoryReader index() throws IOException {
        IndexWriterConfig config = new IndexWriterConfig(new WhitespaceAnalyzer())
                .setMergePolicy(NoMergePolicy.INSTANCE)
                .setMaxBufferedDocs(13);
        try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), config)) {
            for (int i = 0; i < 50; i++) {
                String id = Integer.toString(random.nextInt(60));
                int length = pick(0, 2, 9, 45, 200, 3000);
                Document document = new Document();
                document.add(new StringField("id", id, Field.Store.NO));
                document.add(new TextField("title", String.join(" ", words(random.nextInt(4))), Field.Store.NO));
                document.add(new TextField(
                        "text", String.join(" ", words(length)) + (length > 0 ? " all" : ""), Field.Store.NO));
                writer.updateDocument(new Term("id", id), document);
            }
            return DirectoryReader.open(writer);
        }
    }

    private List<String> words(int count) {
        List<String> words = new ArrayList<>();
        while (words.size() < count) {
            words.add(word());
        }
        return words;
    }

    private String word() {
        return "w" + (int) Math.exp(random.nextDouble() * 4);
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
