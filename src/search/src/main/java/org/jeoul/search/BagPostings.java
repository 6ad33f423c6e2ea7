package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.SegmentReader;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Fetches the postings of a bag's clauses in every segment: from the cache, and else from the index. */
final class BagPostings {
    /** Reading a posting costs about as much as Lucene spends on this many, with its skipping. */
    private static final int READING_COST = 3;

    private static final int MANY_TIES = 2048;

    /** One clause in one segment. */
    record Loaded(LeafFormula formula, LeafFormula.Drift drift, TermPostings postings) {}

    private final List<BagOfWordsQuery.Clause> clauses;
    private final PostingsCache cache;
    private final Loaded[][] loaded;
    private final List<Missing> missing = new ArrayList<>();
    private long cachedPostings;

    private final class Missing {
        final LeafReaderContext leaf;
        final int clause;
        final PostingsCache.Shelf shelf;
        private @Nullable TermSource source;

        Missing(LeafReaderContext leaf, int clause, PostingsCache.Shelf shelf) {
            this.leaf = leaf;
            this.clause = clause;
            this.shelf = shelf;
        }

        TermSource source() throws IOException {
            if (source == null) {
                source = new TermSource(leaf.reader(), clauses.get(clause).fields(), token());
            }
            return source;
        }

        BytesRef token() {
            return clauses.get(clause).token();
        }

        void found(TermPostings postings) {
            loaded[leaf.ord][clause] = new Loaded(shelf.formula(), shelf.drift(), postings);
        }
    }

    BagPostings(List<BagOfWordsQuery.Clause> clauses, Scoring scoring, PostingsCache cache) throws IOException {
        this.clauses = clauses;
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
                PostingsCache.Shelf shelf = cache.shelf(leaf.reader(), formula.key, formula.leaf(leaf.ord));
                for (int clause = from; clause < to; clause++) {
                    lookUp(new Missing(leaf, clause, shelf));
                }
            }
        }
    }

    private void lookUp(Missing wanted) throws IOException {
        // A wrapper may hide a term from some users, so it is asked as well as the cache.
        boolean wrapped = !(wanted.leaf.reader() instanceof SegmentReader);
        if (wrapped && wanted.source().maxSize() == 0) {
            wanted.found(SparsePostings.EMPTY);
            return;
        }
        TermPostings cached = wanted.shelf.get(wanted.token());
        if (cached != null && (!wrapped || wanted.source().agreesWith(cached))) {
            wanted.found(cached);
            cachedPostings += cached.size();
        } else {
            missing.add(wanted);
        }
    }

    /** Whether reading the missing postings pays, at once or because the cache will keep them. */
    boolean isWorthLoading() throws IOException {
        if (missing.isEmpty()) {
            return true;
        }
        boolean admitted = cache.admitsMore();
        if (!admitted && cachedPostings == 0) {
            return false;
        }
        long postings = 0;
        for (Missing one : missing) {
            postings += one.source().maxSize();
        }
        return postings * READING_COST <= cachedPostings
                || (admitted && cache.couldHold(postings * TermPostings.BYTES_PER_POSTING));
    }

    /**
     * Whether most loaded postings share their term's top code, as in a keyword field. Bounds cannot tell such ties
     * apart and all would be scored, while Lucene, whose bounds are then exact, stops at the first k.
     */
    boolean tieInMasses() {
        long all = 0;
        long tied = 0;
        for (Loaded[] segment : loaded) {
            for (Loaded clause : segment) {
                int size = clause.postings.size();
                all += size;
                tied += size > 0 && clause.postings.codeReachedBy(Math.ceilDiv(size, 4)) == TermPostings.MAX_CODE
                        ? size
                        : 0;
            }
        }
        return tied > Math.max(MANY_TIES, all - all / 8);
    }

    /** Returns the postings by segment and clause. */
    Loaded[][] load() throws IOException {
        if (!missing.isEmpty()) {
            PostingsLoader loader = new PostingsLoader();
            for (Missing one : missing) {
                TermPostings postings = loader.load(one.source(), one.shelf.reference());
                one.shelf.put(one.token(), postings);
                one.found(postings);
            }
        }
        return loaded;
    }
}
