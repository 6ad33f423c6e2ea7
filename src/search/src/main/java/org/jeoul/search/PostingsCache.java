package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.SegmentReader;
import org.apache.lucene.util.Accountable;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * The memory budget of {@link BagOfWordsQuery}. It keeps the postings of queried terms in the fast path's layout, never
 * the results of a query. Entries survive a refresh, go when their segment closes, and are evicted, least recently used
 * first, to stay within the budget. With too small a budget, queries run on Lucene's scorers.
 *
 * <p>Thread-safe. One instance is meant to serve all searchers of an index, or of a whole process.
 */
public final class PostingsCache implements Accountable {
    private static final PostingsCache SHARED =
            new PostingsCache(Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 8));

    /** Two map entries, the token, and the small objects of the postings. */
    private static final int ENTRY_BYTES = 320;
    /** Bounds that may be this far from the truth let so many candidates through that new ones pay. */
    private static final double MAX_DRIFT = 1.08;

    private static final int GENERATIONS_PER_SEGMENT = 32;
    private static final int GENERATIONS_PER_FORMULA = 2;
    /** A full cache takes in the terms of one costly query in this many, so that it follows a changing workload. */
    private static final int ADMISSION_PERIOD = 256;

    private final long maxBytes;
    private final PerReader<List<Generation>> segments = new PerReader<>(this::dropAll);
    /** Oldest first. A hit only sets a flag, which earns the entry another round, so that hits take no lock. */
    private final Set<Entry> clock = new LinkedHashSet<>();

    private final AtomicInteger refusals = new AtomicInteger();
    private final AtomicLong bytes = new AtomicLong();

    /** Creates a cache that holds at most this many bytes. */
    public PostingsCache(long maxBytes) {
        if (maxBytes < 0) {
            throw new IllegalArgumentException("illegal maxBytes value: " + maxBytes + ", must not be negative");
        }
        this.maxBytes = maxBytes;
    }

    /** Returns the default cache, of an eighth of the heap and at most 1 GB. */
    public static PostingsCache shared() {
        return SHARED;
    }

    @Override
    public long ramBytesUsed() {
        return bytes.get();
    }

    /** Whether a query should read postings for the cache's sake: always while there is room, and then now and again. */
    boolean admitsMore() {
        return bytes.get() < maxBytes - maxBytes / 16
                || (maxBytes > 0 && refusals.incrementAndGet() % ADMISSION_PERIOD == 0);
    }

    /** Whether postings of about this size would stay long enough to repay their reading. */
    boolean couldHold(long size) {
        return size <= Math.max(maxBytes / 8, maxBytes - bytes.get());
    }

    /** Returns the cached postings of a segment whose bounds serve this formula. */
    Shelf shelf(LeafReader reader, IndexFormula.Key key, LeafFormula formula) throws IOException {
        // A wrapper may hide fields and terms and still share the segment's key.
        List<Boolean> visible = new ArrayList<>(List.of(reader instanceof SegmentReader));
        for (WeightedField field : key.fields()) {
            visible.add(reader.terms(field.name()) != null);
        }
        if (reader.getCoreCacheHelper() == null) {
            return new Shelf(new Generation(key, visible, formula, true), formula, LeafFormula.Drift.NONE);
        }
        List<Generation> generations = segments.get(reader.getCoreCacheHelper(), ArrayList::new);
        synchronized (generations) {
            List<Generation> stale = new ArrayList<>();
            for (Generation generation : generations.reversed()) {
                if (generation.key.equals(key) && generation.visible.equals(visible)) {
                    LeafFormula.Drift drift = formula.driftFrom(generation.reference);
                    if (drift.high() <= drift.low() * MAX_DRIFT) {
                        return new Shelf(generation, formula, drift);
                    }
                    stale.add(generation);
                }
            }
            if (stale.size() == GENERATIONS_PER_FORMULA || generations.size() == GENERATIONS_PER_SEGMENT) {
                Generation oldest = stale.isEmpty() ? generations.getFirst() : stale.getLast();
                generations.remove(oldest);
                drop(oldest);
            }
            generations.add(new Generation(key, visible, formula, false));
            return new Shelf(generations.getLast(), formula, LeafFormula.Drift.NONE);
        }
    }

    private synchronized void add(Entry entry) {
        Generation generation = entry.generation;
        if (generation.dropped
                || entry.bytes > maxBytes
                || generation.entries.putIfAbsent(entry.token, entry) != null) {
            return;
        }
        // One round at most: searches keep setting flags meanwhile.
        for (int spared = clock.size(); bytes.get() + entry.bytes > maxBytes; spared--) {
            Entry oldest = clock.iterator().next();
            if (oldest.used && spared > 0) {
                oldest.used = false;
                clock.remove(oldest);
                clock.add(oldest);
            } else {
                remove(oldest);
            }
        }
        clock.add(entry);
        bytes.addAndGet(entry.bytes);
    }

    private void remove(Entry entry) {
        clock.remove(entry);
        entry.generation.entries.remove(entry.token);
        bytes.addAndGet(-entry.bytes);
    }

    private synchronized void drop(Generation generation) {
        generation.dropped = true;
        generation.entries.values().forEach(this::remove);
    }

    private void dropAll(List<Generation> generations) {
        synchronized (generations) {
            generations.forEach(this::drop);
        }
    }

    /** The postings of one segment whose codes were all computed with one formula. */
    private static final class Generation {
        private final IndexFormula.Key key;
        private final List<Boolean> visible;
        private final LeafFormula reference;
        private final Map<BytesRef, Entry> entries = new ConcurrentHashMap<>();
        private boolean dropped;

        Generation(IndexFormula.Key key, List<Boolean> visible, LeafFormula reference, boolean dropped) {
            this.visible = visible;
            this.key = key;
            this.reference = reference;
            this.dropped = dropped;
        }
    }

    private static final class Entry {
        private final Generation generation;
        private final BytesRef token;
        private final TermPostings postings;
        private final long bytes;
        private boolean used;

        Entry(Generation generation, BytesRef token, TermPostings postings) {
            this.generation = generation;
            this.token = token;
            this.postings = postings;
            this.bytes = ENTRY_BYTES + token.length + postings.ramBytesUsed();
        }
    }

    /** A generation, as one searcher's formula sees it. */
    final class Shelf {
        private final Generation generation;
        private final LeafFormula formula;
        private final LeafFormula.Drift drift;

        private Shelf(Generation generation, LeafFormula formula, LeafFormula.Drift drift) {
            this.formula = formula;
            this.generation = generation;
            this.drift = drift;
        }

        LeafFormula formula() {
            return formula;
        }

        /** Returns the formula that codes on this shelf are computed with. */
        LeafFormula reference() {
            return generation.reference;
        }

        LeafFormula.Drift drift() {
            return drift;
        }

        @Nullable
        TermPostings get(BytesRef token) {
            Entry entry = generation.entries.get(token);
            if (entry == null) {
                return null;
            }
            entry.used = true;
            return entry.postings;
        }

        void put(BytesRef token, TermPostings postings) {
            add(new Entry(generation, BytesRef.deepCopyOf(token), postings));
        }
    }
}
