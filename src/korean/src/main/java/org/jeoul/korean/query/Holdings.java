package org.jeoul.korean.query;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;

/** Says which words the live documents of one reader hold. Thread-safe. */
public final class Holdings {
    /** The names of a text's two fields. */
    public record Fields(String morphemes, String bigrams) {}

    private static final int MOST_REMEMBERED = 50_000;

    private final IndexSearcher searcher;
    private final List<Fields> fields;
    private final boolean hasBigrams;
    /** Nearly every word of a query is held, and most have been asked before. */
    private final Set<String> held = ConcurrentHashMap.newKeySet();

    public Holdings(IndexReader reader, List<Fields> fields, boolean hasBigrams) {
        this.searcher = new IndexSearcher(reader);
        this.searcher.setQueryCache(null);
        this.fields = fields;
        this.hasBigrams = hasBigrams;
    }

    boolean hasBigrams() {
        return hasBigrams;
    }

    /** The key names the condition, which is made only if the answer is not known. */
    boolean holds(String key, Supplier<Condition> condition) throws IOException {
        if (held.contains(key)) {
            return true;
        }
        if (count(condition.get(), 1) == 0) {
            return false;
        }
        if (held.size() >= MOST_REMEMBERED) {
            held.clear();
        }
        held.add(key);
        return true;
    }

    /** The documents that meet the condition in some field, counted up to a limit. */
    int count(Condition condition, int limit) throws IOException {
        int count = 0;
        for (Fields field : fields) {
            if (count < limit && hasTerms(condition, field)) {
                boolean isSettled = limit == 1 && !searcher.getIndexReader().hasDeletions() && !needsSeveral(condition);
                count += isSettled ? 1 : count(condition.toQuery(field.morphemes, field.bigrams), limit - count);
            }
        }
        return count;
    }

    private static boolean needsSeveral(Condition condition) {
        return condition instanceof Condition.Group group
                && (!group.isAny() || group.parts().stream().anyMatch(Holdings::needsSeveral));
    }

    /** Whether the field has the terms at all, which costs far less than finding them in one document. */
    private boolean hasTerms(Condition condition, Fields field) throws IOException {
        if (condition instanceof Condition.Holds holds) {
            return hasTerm(new Term(holds.isMorpheme() ? field.morphemes : field.bigrams, holds.term()));
        }
        Condition.Group group = (Condition.Group) condition;
        for (Condition part : group.parts()) {
            if (hasTerms(part, field) == group.isAny()) {
                return group.isAny();
            }
        }
        return !group.isAny();
    }

    private boolean hasTerm(Term term) throws IOException {
        for (LeafReaderContext leaf : searcher.getLeafContexts()) {
            if (leaf.reader().docFreq(term) > 0) {
                return true;
            }
        }
        return false;
    }

    private int count(Query query, int limit) throws IOException {
        Weight weight = searcher.createWeight(query, ScoreMode.COMPLETE_NO_SCORES, 1);
        int count = 0;
        for (LeafReaderContext leaf : searcher.getLeafContexts()) {
            Scorer scorer = count < limit ? weight.scorer(leaf) : null;
            DocIdSetIterator docs = scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
            Bits live = leaf.reader().getLiveDocs();
            while (count < limit && docs.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                count += live == null || live.get(docs.docID()) ? 1 : 0;
            }
        }
        return count;
    }
}
