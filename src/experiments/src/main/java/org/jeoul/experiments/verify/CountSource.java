package org.jeoul.experiments.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.Term;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.similarity.Weighting;
import org.jeoul.similarity.compare.Cause;
import org.jeoul.similarity.compare.Cause.Kind;
import org.jeoul.similarity.compare.Counts;
import org.jeoul.similarity.compare.IndexCounts;
import org.jeoul.similarity.compare.IndexCounts.QueryTerm;

/** The counts behind figures about some documents of an index, and the counts that each may be mixed up with. */
final class CountSource {
    /** With more candidates than this, some document or term would fit any short number. */
    static final int MAX_MIX_UPS = 20;

    private final ModelSearcher searcher;
    private final List<String> ids;
    private final IndexCounts counts;
    private final Map<String, Weighting> weightings = new HashMap<>();
    private final List<CountSource> otherAnalyses = new ArrayList<>();

    /** The first ids are those that a figure's document may have been mistaken for. */
    CountSource(ModelSearcher searcher, List<String> ids) throws IOException {
        this.searcher = searcher;
        this.ids = ids;
        int[] docs = new int[ids.size()];
        for (int i = 0; i < docs.length; i++) {
            docs[i] = searcher.index().doc(ids.get(i));
        }
        this.counts = new IndexCounts(searcher.lucene().getIndexReader(), this::keeps, docs);
    }

    private boolean keeps(Term term, long docFreq) {
        return weightings.computeIfAbsent(term.field(), this::weighting).keeps(term.bytes(), docFreq);
    }

    private Weighting weighting(String field) {
        try {
            return searcher.lucene().weighting(field).weighting();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void addOtherAnalyses(List<SearchIndex> indexes) throws IOException {
        for (SearchIndex index : indexes) {
            otherAnalyses.add(new CountSource(index.searcher(searcher.model()), ids));
        }
    }

    /** Returns a text's tokens as a query, with no weights and no character evidence. */
    List<QueryTerm> words(String text, String field) throws IOException {
        Map<String, Integer> repeats = new LinkedHashMap<>();
        Indexes.tokens(searcher.index().analysis(), text).forEach(token -> repeats.merge(token, 1, Integer::sum));
        return repeats.entrySet().stream()
                .map(token -> new QueryTerm(new Term(field, token.getKey()), token.getValue(), 1))
                .toList();
    }

    static List<QueryTerm> term(String term) {
        return List.of(new QueryTerm(new Term(SearchIndex.CONTENTS, term), 1, 1));
    }

    Counts of(String id, List<QueryTerm> query) throws IOException {
        return counts.of(searcher.index().doc(id), query);
    }

    Map<Cause, Counts> otherDocuments(String id, List<QueryTerm> query) throws IOException {
        Map<Cause, Counts> others = new LinkedHashMap<>();
        for (String other : ids.subList(0, Math.min(MAX_MIX_UPS, ids.size()))) {
            if (!other.equals(id)) {
                others.put(
                        new Cause(Kind.OTHER_DOCUMENT, "the value of document " + other + ", not " + id),
                        of(other, query));
            }
        }
        return others;
    }

    Map<Cause, Counts> otherTerms(String id, String term, List<String> terms) throws IOException {
        Map<Cause, Counts> others = new LinkedHashMap<>();
        for (String other : terms.subList(0, Math.min(MAX_MIX_UPS, terms.size()))) {
            if (!other.equals(term)) {
                others.put(
                        new Cause(Kind.OTHER_TERM, "the value of the term " + other + ", not " + term),
                        of(id, term(other)));
            }
        }
        return others;
    }

    /** Returns the counts under each other analyzer: for a query's text, or else for a term as it stands. */
    Map<Cause, Counts> otherAnalyzers(String id, String text, boolean isQuery) throws IOException {
        Map<Cause, Counts> others = new LinkedHashMap<>();
        for (CountSource other : otherAnalyses) {
            String cause = "the tokens of the " + other.searcher.index().analysis() + " analyzer, not of "
                    + searcher.index().analysis();
            List<QueryTerm> query = isQuery ? other.words(text, SearchIndex.CONTENTS) : term(text);
            others.put(new Cause(Kind.OTHER_ANALYZER, cause), other.of(id, query));
        }
        return others;
    }
}
