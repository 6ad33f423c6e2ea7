package org.jeoul.experiments.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.TermQuery;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.search.WeightedField;

/**
 * A query and a document as the analyzer sees them.
 *
 * @param terms the query's first distinct terms
 */
public record Overlap(String analyzer, List<String> queryTokens, List<String> documentTokens, List<QueryWord> terms) {
    private static final int MAX_TERMS = 50;
    private static final int MAX_ALIKE = 5;

    /**
     * A term of the query.
     *
     * @param documents how many documents hold it, in the field where most do
     * @param alike the document's terms that contain it or are part of it, or differ in case
     */
    public record QueryWord(String term, int documents, boolean inDocument, List<String> alike) {}

    static Overlap of(ModelSearcher searcher, String query, int doc) throws IOException {
        SearchIndex index = searcher.index();
        List<String> fields =
                searcher.fields().stream().map(WeightedField::name).toList();
        List<String> queryTokens = Indexes.tokens(index.analysis(), query);
        List<String> documentTokens = Indexes.tokens(index.analysis(), index.storedText(doc, fields));
        Set<String> held = Set.copyOf(documentTokens);
        List<QueryWord> terms = new ArrayList<>();
        for (String term : queryTokens.stream().distinct().limit(MAX_TERMS).toList()) {
            int documents = 0;
            for (String field : fields) {
                documents = Math.max(documents, searcher.lucene().count(new TermQuery(new Term(field, term))));
            }
            List<String> alike = held.stream()
                    .filter(other -> !other.equals(term) && isAlike(term, other))
                    .sorted(Comparator.comparingInt((String other) -> Math.abs(other.length() - term.length()))
                            .thenComparing(Comparator.naturalOrder()))
                    .limit(MAX_ALIKE)
                    .toList();
            terms.add(new QueryWord(term, documents, held.contains(term), alike));
        }
        return new Overlap(index.analysis().name(), queryTokens, documentTokens, terms);
    }

    private static boolean isAlike(String term, String other) {
        String one = term.toLowerCase(Locale.ROOT);
        String two = other.toLowerCase(Locale.ROOT);
        return two.contains(one) || (2 * two.length() >= one.length() && one.contains(two));
    }
}
