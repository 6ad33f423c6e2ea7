package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TaskExecutor;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.util.BytesRef;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.korean.QueryTerm;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.WeightedField;
import org.jeoul.search.feedback.Rm3;
import org.jeoul.search.fusion.Fusion;
import org.jeoul.search.fusion.HybridSearch;
import org.jeoul.search.weights.TermVector;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/** Searches some fields of a {@link SearchIndex} under one model. Cheap to make, and safe to share between threads. */
public final class ModelSearcher {
    /** The most characters in a query. */
    public static final int MAX_QUERY_LENGTH = 2_000_000;

    private final SearchIndex index;
    private final ExactSearcher searcher;
    private final Model model;
    private final List<WeightedField> fields;

    ModelSearcher(SearchIndex index, DirectoryReader reader, Model model, List<WeightedField> fields) {
        this.index = index;
        this.searcher = new ExactSearcher(reader, model.withoutFeedback());
        this.model = model;
        this.fields = fields;
    }

    public SearchIndex index() {
        return index;
    }

    public Model model() {
        return model;
    }

    public List<WeightedField> fields() {
        return fields;
    }

    /** The Lucene searcher underneath, which takes any query. */
    public ExactSearcher lucene() {
        return searcher;
    }

    /** The query for a text, which is never read as syntax; expanded, if the model asks for RM3. */
    public BagOfWordsQuery query(String text) throws IOException {
        if (text.length() > MAX_QUERY_LENGTH) {
            throw new BadInputException(
                    "a query has " + text.length() + " characters; the limit is " + MAX_QUERY_LENGTH);
        }
        BagOfWordsQuery.Builder query = new BagOfWordsQuery.Builder();
        // The other models reproduce a formula or a peer, so they see words only.
        if (index.analysis().analyzer() instanceof KoreanSearchAnalyzer korean
                && model.name().equals("bm25")) {
            for (QueryTerm term : korean.queryTerms(SearchIndex.CONTENTS, text)) {
                if (term.optional()) {
                    query.addOptional(fieldsOf(term.evidence()), term.term().bytes(), term.weight());
                } else {
                    query.add(fieldsOf(term.evidence()), term.term().bytes(), term.weight());
                }
            }
        } else {
            for (Token token : Token.ofQuery(index.analysis().analyzer(), text)) {
                query.add(fields, new BytesRef(token.term()), 1);
            }
        }
        return model.feedback().isEmpty()
                ? query.build()
                : new Rm3(model.feedback().get(), fields, this::countWords).expand(searcher, query.build());
    }

    private Map<BytesRef, Integer> countWords(int doc) throws IOException {
        String text =
                index.storedText(doc, fields.stream().map(WeightedField::name).toList());
        return TermVector.countTokens(index.analysis().analyzer(), SearchIndex.CONTENTS, text);
    }

    private List<WeightedField> fieldsOf(Evidence evidence) {
        return fields.stream()
                .map(field -> new WeightedField(evidence.field(field.name()), field.weight(), field.b()))
                .toList();
    }

    /** The best {@code k} documents for a text. */
    public List<Hit> search(String text, int k) throws IOException {
        return search(new Topic("", text), k, null);
    }

    /**
     * The best {@code k} documents for a topic. If both it and the documents have vectors, the keyword ranking is fused
     * with the nearest neighbours, unless {@code fusion} is null.
     */
    public List<Hit> search(Topic topic, int k, @Nullable Fusion fusion) throws IOException {
        if (k < 1) {
            throw new IllegalArgumentException("k must be at least 1, not " + k);
        }
        Query query = query(topic.text());
        float[] vector = topic.vector();
        if (fusion == null || vector == null || !index.hasVectors()) {
            return hits(searcher.search(query, k));
        }
        try {
            return hits(new HybridSearch(SearchIndex.VECTOR, fusion).search(searcher, query, vector, k));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("query " + BadInputException.quote(topic.id()) + ": " + e.getMessage());
        }
    }

    /** The same for many topics, on all cores. */
    public List<List<Hit>> searchAll(List<Topic> topics, int k, @Nullable Fusion fusion) throws IOException {
        List<Callable<List<Hit>>> searches = new ArrayList<>();
        topics.forEach(topic -> searches.add(() -> search(topic, k, fusion)));
        return new TaskExecutor(ForkJoinPool.commonPool()).invokeAll(searches);
    }

    /** Puts ids to the results of {@link #lucene}. */
    public List<Hit> hits(TopDocs top) throws IOException {
        List<Hit> hits = new ArrayList<>(top.scoreDocs.length);
        for (ScoreDoc found : top.scoreDocs) {
            hits.add(new Hit(found.doc, index.id(found.doc), found.score));
        }
        return hits;
    }

    /** The arithmetic of a document's keyword score. */
    public Explanation explain(String text, int doc) throws IOException {
        return searcher.explain(query(text), doc);
    }

    /** Finds where a query matches in documents. */
    public Highlighter highlighter(Query query) throws IOException {
        return new Highlighter(this, query);
    }
}
