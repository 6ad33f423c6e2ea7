package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.SegmentReader;
import org.apache.lucene.util.BytesRef;

/** Fetches the postings of a bag's clauses in every segment: from the cache, and else from the index. */
final class BagPostings {
    /** So few postings are read faster than Lucene's scorers are set up. */
    private static final int ALWAYS_CHEAP = 512;
    /** Reading a posting costs about as much as Lucene spends on this many, with its skipping. */
    private static final int READING_COST = 4;

    /** One clause in one segment. */
    record Loaded(LeafFormula formula, LeafFormula.Drift drift, TermPostings postings) {}

    private record Missing(int ord, int clause, LeafFormula formula, PostingsCache.Shelf shelf, TermSource source) {}

    private final PostingsCache cache;
    private final Loaded[][] loaded;
    private final List<Missing> missing = new ArrayList<>();
    private long cachedPostings;
    private long missingPostings;

    BagPostings(List<BagOfWordsQuery.Clause> clauses, Scoring scoring, PostingsCache cache) throws IOException {
        this.cache = cache;
        List<LeafReaderContext> leaves = scoring.reader().leaves();
        this.loaded = new Loaded[leaves.size()][clauses.size()];
        for (int from = 0, to = 0; from < clauses.size(); from = to) {
            List<WeightedField> fields = clauses.get(from).fields();
            while (to < clauses.size() && clauses.get(to).fields().equals(fields)) {
                to++;
            }
            IndexFormula formula = scoring.formula(fields);
            for (LeafReaderContext leaf : leaves) {
                LeafFormula leafFormula = formula.leaf(leaf.ord);
                PostingsCache.Shelf shelf = cache.shelf(leaf.reader(), formula.key, leafFormula);
                for (int clause = from; clause < to; clause++) {
                    BytesRef token = clauses.get(clause).token();
                    // A wrapper may hide a term from some users, so it is asked before the cache is.
                    TermSource seen = leaf.reader() instanceof SegmentReader
                            ? null
                            : new TermSource(leaf.reader(), fields, token);
                    TermPostings postings =
                            seen != null && seen.maxSize() == 0 ? SparsePostings.EMPTY : shelf.get(token);
                    if (postings != null && (seen == null || seen.agreesWith(postings))) {
                        loaded[leaf.ord][clause] = new Loaded(leafFormula, shelf.drift(), postings);
                        cachedPostings += postings.size();
                    } else {
                        TermSource source = seen != null ? seen : new TermSource(leaf.reader(), fields, token);
                        missing.add(new Missing(leaf.ord, clause, leafFormula, shelf, source));
                        missingPostings += source.maxSize();
                    }
                }
            }
        }
    }

    /** Whether reading the missing postings pays, at once or because the cache will keep them. */
    boolean isWorthLoading() {
        return missingPostings <= ALWAYS_CHEAP
                || missingPostings * READING_COST <= cachedPostings
                || cache.admits(missingPostings * TermPostings.BYTES_PER_POSTING);
    }

    /** Returns the postings by segment and clause. */
    Loaded[][] load() throws IOException {
        for (Missing one : missing) {
            TermPostings postings = one.source.read(one.shelf.reference());
            one.shelf.put(one.source.token(), postings);
            loaded[one.ord][one.clause] = new Loaded(one.formula, one.shelf.drift(), postings);
        }
        return loaded;
    }
}
