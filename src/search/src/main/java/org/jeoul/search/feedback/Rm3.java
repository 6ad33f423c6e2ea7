package org.jeoul.search.feedback;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOFunction;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Feedback;

/**
 * RM3 pseudo-relevance feedback. Each of the first hits lends its most frequent terms, weighted by their share of
 * those terms' counts and by the hit's score. The heaviest join the query, which keeps its total weight.
 *
 * @param settings how many documents and terms, and the original query's share
 * @param fields where to search for the new terms
 * @param countsOfDocument gives the terms of a document in those fields, with their counts
 */
public record Rm3(
        Feedback settings, List<WeightedField> fields, IOFunction<Integer, Map<BytesRef, Integer>> countsOfDocument) {

    /** Terms in more of the documents than this act as stop words, whatever the language. */
    private static final double MOST_DOCUMENTS = 0.1;

    /** In the smallest collections, a tenth would rule out every term that could find another document. */
    private static final int ALWAYS_RARE = 3;

    private record Weighted(BytesRef term, double weight) {}

    /** Searches once and returns the expanded query, or the same one if its hits have nothing to lend. */
    public BagOfWordsQuery expand(IndexSearcher searcher, BagOfWordsQuery query) throws IOException {
        return expand(searcher, query, query);
    }

    /** The same, but the hits that lend their terms are those of {@code first}, such as the query under a filter. */
    public BagOfWordsQuery expand(IndexSearcher searcher, Query first, BagOfWordsQuery query) throws IOException {
        double share = settings.originalWeight();
        List<Weighted> expansion = share == 1 ? List.of() : relevanceModel(searcher, first);
        if (expansion.isEmpty()) {
            return query;
        }
        BagOfWordsQuery.Builder expanded = new BagOfWordsQuery.Builder();
        double queryWeight = 0;
        for (BagOfWordsQuery.Clause clause : query.clauses()) {
            queryWeight += clause.optional() ? 0 : clause.boost();
            float boost = (float) (share * clause.boost() / clause.count());
            for (int repeat = 0; share > 0 && repeat < clause.count(); repeat++) {
                if (clause.optional()) {
                    expanded.addOptional(clause.fields(), clause.token(), boost);
                } else {
                    expanded.add(clause.fields(), clause.token(), boost);
                }
            }
        }
        double scale = (1 - share) * queryWeight / total(expansion);
        expansion.forEach(term -> expanded.add(fields, term.term, (float) (scale * term.weight)));
        return expanded.build();
    }

    private List<Weighted> relevanceModel(IndexSearcher searcher, Query query) throws IOException {
        Map<BytesRef, Double> weights = new HashMap<>();
        for (ScoreDoc hit : searcher.search(query, settings.documents()).scoreDocs) {
            List<Weighted> lent = heaviest(searcher, countsOfDocument.apply(hit.doc));
            double total = total(lent);
            lent.forEach(term -> weights.merge(term.term, hit.score * term.weight / total, Double::sum));
        }
        return heaviest(searcher, weights);
    }

    private List<Weighted> heaviest(IndexSearcher searcher, Map<BytesRef, ? extends Number> weights)
            throws IOException {
        List<Weighted> candidates = new ArrayList<>();
        weights.forEach((term, weight) -> candidates.add(new Weighted(term, weight.doubleValue())));
        candidates.sort(Comparator.comparingDouble(Weighted::weight).reversed().thenComparing(Weighted::term));
        List<Weighted> kept = new ArrayList<>();
        for (int i = 0; i < candidates.size() && kept.size() < settings.terms(); i++) {
            if (candidates.get(i).weight > 0 && isRare(searcher, candidates.get(i).term)) {
                kept.add(candidates.get(i));
            }
        }
        return kept;
    }

    private boolean isRare(IndexSearcher searcher, BytesRef token) throws IOException {
        double most =
                Math.max(ALWAYS_RARE, MOST_DOCUMENTS * searcher.getIndexReader().numDocs());
        for (WeightedField field : fields) {
            Term term = new Term(field.name(), token);
            // Counting leaves out deleted documents, but is needed only if the stored figure is too high.
            if (searcher.getIndexReader().docFreq(term) > most && searcher.count(new TermQuery(term)) > most) {
                return false;
            }
        }
        return true;
    }

    private static double total(List<Weighted> terms) {
        return terms.stream().mapToDouble(Weighted::weight).sum();
    }
}
