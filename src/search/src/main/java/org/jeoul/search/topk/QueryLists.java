package org.jeoul.search.topk;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.QueryTimeout;
import org.jeoul.search.exact.FieldTerm;
import org.jeoul.search.exact.IndexFormula;
import org.jeoul.search.exact.LeafFormula;
import org.jeoul.search.exact.Scoring;
import org.jeoul.search.exact.StoredFrequencies;
import org.jeoul.search.exact.TermReader;
import org.jeoul.search.exact.TermReaders;
import org.jspecify.annotations.Nullable;

/** The {@link ImpactList}s of a query's terms in every segment: at first those in the cache, after loading all. */
public final class QueryLists {
    /** Fewer ties than this are scored in no time. */
    private static final int MANY_TIES = 2048;

    private final List<FieldTerm> terms;
    private final Scoring scoring;
    private final Segment[] segments;
    private long cachedPostings;
    private long cachedBytes;
    private int missing;
    private long mostMissingBytes;

    /** The lists of one segment, by term. */
    static final class Segment {
        final LeafReaderContext leaf;
        private final boolean isBare;
        private final @Nullable ImpactList[] lists;
        private final ImpactCache.Generation[] generations;
        private final LeafFormula.Drift[] drifts;
        private @Nullable TermReaders readers;

        private Segment(LeafReaderContext leaf, boolean isBare, int terms) {
            this.leaf = leaf;
            this.isBare = isBare;
            this.lists = new ImpactList[terms];
            this.generations = new ImpactCache.Generation[terms];
            this.drifts = new LeafFormula.Drift[terms];
        }

        ImpactList list(int term) {
            return Objects.requireNonNull(lists[term]);
        }

        /** Returns how far the term's true impacts may be from those that were quantized. */
        LeafFormula.Drift drift(int term) {
            return drifts[term];
        }

        private TermReader reader(FieldTerm term) throws IOException {
            if (readers == null) {
                // A wrapper hands postings over one by one, and a segment by the block.
                readers = new TermReaders(isBare ? FilterLeafReader.unwrap(leaf.reader()) : leaf.reader());
            }
            return readers.of(term.fields());
        }
    }

    /**
     * The size of the lists that are not in the cache.
     *
     * @param bytes an estimate
     */
    public record Missing(long postings, long bytes) {}

    public QueryLists(List<FieldTerm> terms, Scoring scoring, ImpactCache cache) throws IOException {
        this.terms = terms;
        this.scoring = scoring;
        this.segments = new Segment[scoring.leaves().size()];
        ImpactCache.@Nullable Entry[] entries = new ImpactCache.Entry[terms.size()];
        for (LeafReaderContext leaf : scoring.leaves()) {
            segments[leaf.ord] = new Segment(leaf, cache.isBare(leaf.reader()), terms.size());
            lookUp(segments[leaf.ord], cache, entries);
        }
    }

    /** Replaces the terms' entries in the segment before with those in this one. */
    private void lookUp(Segment segment, ImpactCache cache, ImpactCache.@Nullable Entry[] entries) throws IOException {
        Map<IndexFormula, Integer> firstTerms = new HashMap<>(2);
        long fullList = ImpactList.estimateBytes(
                segment.leaf.reader().maxDoc(), segment.leaf.reader().maxDoc());
        for (int i = 0; i < terms.size(); i++) {
            FieldTerm term = terms.get(i);
            Integer first = i > 0 && terms.get(i - 1).formula().equals(term.formula())
                    ? Integer.valueOf(i - 1)
                    : firstTerms.putIfAbsent(term.formula(), i);
            if (first == null) {
                LeafFormula formula = term.formula().leaf(segment.leaf.ord);
                segment.generations[i] =
                        cache.generation(segment.leaf.reader(), term.formula().key(), formula);
                segment.drifts[i] = formula.driftFrom(segment.generations[i].reference);
            } else {
                segment.generations[i] = segment.generations[first];
                segment.drifts[i] = segment.drifts[first];
            }
            ImpactCache.Entry entry = segment.generations[i].get(term.token(), entries[i]);
            entries[i] = entry;
            ImpactList list = entry == null ? null : entry.list();
            // A wrapper may hide a term from some users, so it is asked as well as the cache.
            if (!segment.isBare) {
                TermReader reader = segment.reader(term);
                boolean absent = reader.seek(term.token()) == 0;
                list = absent
                        ? ImpactList.EMPTY
                        : list != null && list.stored.equals(reader.frequencies()) ? list : null;
            }
            segment.lists[i] = list;
            missing += list == null ? 1 : 0;
            mostMissingBytes += list == null ? fullList : 0;
            cachedPostings += list == null ? 0 : list.size();
            cachedBytes += list == null ? 0 : list.ramBytesUsed();
        }
    }

    public boolean isComplete() {
        return missing == 0;
    }

    public long cachedPostings() {
        return cachedPostings;
    }

    public long cachedBytes() {
        return cachedBytes;
    }

    /** Returns what the missing lists would take if every document held their terms. */
    public long mostMissingBytes() {
        return mostMissingBytes;
    }

    /** Sizes the missing lists up from the terms dictionary, until they are found to exceed so many bytes. */
    public Missing missing(long maxBytes) throws IOException {
        long postings = 0;
        long bytes = 0;
        for (Segment segment : segments) {
            for (int i = 0; i < terms.size() && bytes <= maxBytes; i++) {
                if (segment.lists[i] == null) {
                    long size = segment.reader(terms.get(i)).seek(terms.get(i).token());
                    postings += size;
                    bytes +=
                            ImpactList.estimateBytes(size, segment.leaf.reader().maxDoc());
                }
            }
        }
        return new Missing(postings, bytes);
    }

    /** Reads the missing lists and offers them to the cache. Returns false if time ran out first. */
    public boolean load(@Nullable QueryTimeout timeout) throws IOException {
        ImpactListReader reader = new ImpactListReader();
        for (Segment segment : segments) {
            for (int i = 0; i < terms.size() && missing > 0; i++) {
                if (segment.lists[i] == null) {
                    if (timeout != null && timeout.shouldExit()) {
                        return false;
                    }
                    FieldTerm term = terms.get(i);
                    ImpactCache.Generation generation = segment.generations[i];
                    ImpactList list = reader.read(
                            segment.reader(term),
                            term.token(),
                            term.fields().size(),
                            segment.leaf.reader().maxDoc(),
                            generation.reference);
                    generation.put(term.token(), list);
                    segment.lists[i] = list;
                    missing--;
                }
            }
        }
        return true;
    }

    /** Returns the n of a term as its model counts it. */
    public long docFreq(int index) throws IOException {
        FieldTerm term = terms.get(index);
        if (term.formula().key().exact()) {
            long live = 0;
            for (Segment segment : segments) {
                live += segment.list(index).liveSize(scoring.deletions(segment.leaf));
            }
            return live;
        }
        StoredFrequencies stored = new StoredFrequencies(term.fields().size());
        for (Segment segment : segments) {
            stored.add(segment.list(index).stored);
        }
        return scoring.docFreq(term.fields(), term.token(), stored);
    }

    /**
     * Whether most postings share their term's greatest impact, as in a keyword field. Bounds cannot tell such ties
     * apart and all would be scored, while Lucene, whose bounds are then exact, stops at the first k.
     */
    public boolean tieInMasses() {
        long all = 0;
        long tied = 0;
        for (Segment segment : segments) {
            for (int i = 0; i < terms.size(); i++) {
                all += segment.list(i).size();
                tied += segment.list(i).isMostlyTied() ? segment.list(i).size() : 0;
            }
        }
        return tied > Math.max(MANY_TIES, all - all / 8);
    }

    Segment segment(int ord) {
        return segments[ord];
    }

    List<Segment> segments() {
        return Arrays.asList(segments);
    }
}
