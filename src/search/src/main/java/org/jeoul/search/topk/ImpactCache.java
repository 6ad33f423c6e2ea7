package org.jeoul.search.topk;

import java.io.IOException;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.SegmentReader;
import org.apache.lucene.util.Accountable;
import org.apache.lucene.util.BytesRef;
import org.jeoul.search.exact.FieldGroup;
import org.jeoul.search.exact.IndexFormula;
import org.jeoul.search.exact.LeafFormula;
import org.jeoul.search.exact.PerReader;
import org.jspecify.annotations.Nullable;

/**
 * Keeps {@link ImpactList}s within a budget, evicting by the clock algorithm. Thread-safe, and a hit takes no lock.
 *
 * <p>A refresh moves the mean length and the vector lengths, and with them every impact. Quantizing again after each
 * would defeat the cache. So the lists of a segment form a {@link Generation}, all quantized under one reference
 * formula, and bounds are widened by the drift from that formula to the searcher's. A new generation starts when the
 * drift grows too large.
 */
public final class ImpactCache implements Accountable {
    /** Two map entries, the token, and the small objects of the list. */
    static final int ENTRY_BYTES = 400;

    /** Beyond this ratio of the highest drift to the lowest, loose bounds cost more than quantizing again. */
    private static final double MAX_DRIFT = 1.08;

    /** An old and a new searcher may be in use together. */
    private static final int GENERATIONS_PER_FORMULA = 2;

    /** A grid search tries many formulas, and every query walks through its segments' generations. */
    private static final int GENERATIONS_PER_SEGMENT = 32;

    /** The most rounds that an entry can earn. With 1, long queries in a cache of a third of their terms took 7 to 40% longer. */
    private static final int MAX_USES = 15;

    private final long maxBytes;
    private final LongConsumer meter;
    private final Predicate<FilterLeafReader> hidesNothing;
    private final PerReader<List<Generation>> segments = new PerReader<>(this::dropAll);

    /** Oldest first. A hit only raises a count, and each count earns the entry another round. */
    private final Set<Entry> clock = new LinkedHashSet<>();

    private final AtomicLong bytes = new AtomicLong();
    private final AtomicInteger refusals = new AtomicInteger();

    /** {@code meter} is told every change of {@link #ramBytesUsed}. */
    public ImpactCache(long maxBytes, LongConsumer meter, Predicate<FilterLeafReader> hidesNothing) {
        this.maxBytes = maxBytes;
        this.meter = meter;
        this.hidesNothing = hidesNothing;
    }

    public long maxBytes() {
        return maxBytes;
    }

    @Override
    public long ramBytesUsed() {
        return bytes.get();
    }

    /** Returns how many queries have been sent elsewhere for want of room. */
    public AtomicInteger refusals() {
        return refusals;
    }

    /** Returns the generation of a segment whose impacts serve this formula. */
    Generation generation(LeafReader reader, IndexFormula.Key formulaKey, LeafFormula formula) throws IOException {
        Key key = new Key(formulaKey, hiddenFields(reader, formulaKey.fields()));
        List<Generation> siblings = reader.getCoreCacheHelper() == null
                ? null
                : segments.get(reader.getCoreCacheHelper(), CopyOnWriteArrayList::new);
        if (siblings != null) {
            for (Generation generation : siblings) {
                if (generation.key.equals(key) && generation.serves(formula)) {
                    return generation;
                }
            }
        }
        return new Generation(key, formula, siblings);
    }

    /** Whether a reader is a segment, or shows one just as it is. */
    boolean isBare(LeafReader reader) {
        return reader instanceof FilterLeafReader wrapper
                ? hidesNothing.test(wrapper) && isBare(wrapper.getDelegate())
                : reader instanceof SegmentReader;
    }

    /** A wrapper may hide fields and still share the segment's key. Returns null for a bare segment. */
    private @Nullable BitSet hiddenFields(LeafReader reader, FieldGroup fields) throws IOException {
        if (isBare(reader)) {
            return null;
        }
        BitSet hidden = new BitSet();
        for (int field = 0; field < fields.size(); field++) {
            hidden.set(field, reader.terms(fields.name(field)) == null);
        }
        return hidden;
    }

    private synchronized void add(Entry entry, List<Generation> siblings) {
        Generation generation = Objects.requireNonNull(entry.generation);
        long reference = generation.reference.ramBytesUsed();
        if (entry.bytes + reference > maxBytes || generation.entries.containsKey(entry.token)) {
            return;
        }
        // The rounds are limited, since searches keep raising counts meanwhile.
        for (long spared = (long) MAX_USES * clock.size();
                bytes.get() + entry.bytes + (generation.entries.isEmpty() ? reference : 0) > maxBytes;
                spared--) {
            Entry oldest = clock.iterator().next();
            if (oldest.uses > 0 && spared > 0) {
                oldest.uses--;
                clock.remove(oldest);
                clock.add(oldest);
            } else {
                remove(oldest);
            }
        }
        if (generation.entries.isEmpty()) {
            enrol(generation, siblings);
        }
        generation.entries.put(entry.token, entry);
        clock.add(entry);
        account(entry.bytes);
    }

    /** A generation is listed, and its reference formula counted, for just as long as it has entries. */
    private void enrol(Generation generation, List<Generation> siblings) {
        List<Generation> earlier = siblings.stream()
                .filter(other -> other.key.equals(generation.key))
                .toList();
        if (earlier.size() == GENERATIONS_PER_FORMULA) {
            drop(earlier.getLast());
        } else if (siblings.size() == GENERATIONS_PER_SEGMENT) {
            drop(siblings.getLast());
        }
        siblings.addFirst(generation);
        account(generation.reference.ramBytesUsed());
    }

    private void remove(Entry entry) {
        Generation generation = Objects.requireNonNull(entry.generation);
        entry.list = null;
        entry.generation = null;
        entry.inNextSegment = null;
        clock.remove(entry);
        generation.entries.remove(entry.token);
        account(-entry.bytes);
        if (generation.entries.isEmpty()) {
            Objects.requireNonNull(generation.siblings).remove(generation);
            account(-generation.reference.ramBytesUsed());
        }
        assert bytes.get() >= 0 && (bytes.get() == 0) == clock.isEmpty();
    }

    private void account(long change) {
        bytes.addAndGet(change);
        meter.accept(change);
    }

    public synchronized void clear() {
        List.copyOf(clock).forEach(this::remove);
    }

    private void drop(Generation generation) {
        generation.entries.values().forEach(this::remove);
    }

    private synchronized void dropAll(List<Generation> generations) {
        generations.forEach(this::drop);
    }

    private record Key(IndexFormula.Key formula, @Nullable BitSet hiddenFields) {}

    /** The lists of one segment whose impacts were all computed with one formula. */
    final class Generation {
        final LeafFormula reference;
        private final Key key;
        private final Map<BytesRef, Entry> entries = new ConcurrentHashMap<>();
        private final AtomicBoolean warmedUp = new AtomicBoolean();

        /** The segment's generations, newest first, or null if the segment forbids caching. */
        private final @Nullable List<Generation> siblings;

        private Generation(Key key, LeafFormula reference, @Nullable List<Generation> siblings) {
            this.key = key;
            this.reference = reference;
            this.siblings = siblings;
        }

        /** Returns true once, if the segment can be cached at all. */
        boolean startWarmUp() {
            return siblings != null && !warmedUp.getAndSet(true);
        }

        private boolean serves(LeafFormula formula) {
            LeafFormula.Drift drift = formula.driftFrom(reference);
            return drift.high() <= drift.low() * MAX_DRIFT;
        }

        /**
         * Returns the entry of a token, if there is one.
         *
         * @param previous the token's entry in the segment before, which remembers the answer and so spares the hash map
         */
        @Nullable
        Entry get(BytesRef token, @Nullable Entry previous) {
            Entry entry = previous == null ? null : previous.inNextSegment;
            if (entry == null || !equals(entry.generation)) {
                entry = entries.get(token);
                if (previous != null) {
                    previous.inNextSegment = entry;
                }
            }
            if (entry != null) {
                entry.uses = Math.min(MAX_USES, entry.uses + 1);
            }
            return entry;
        }

        void put(BytesRef token, ImpactList list) {
            if (siblings != null) {
                add(new Entry(this, BytesRef.deepCopyOf(token), list), siblings);
            }
        }
    }

    /** A cached list. Other entries may still point to an evicted one, which therefore lets go of all that is large. */
    static final class Entry {
        private final BytesRef token;
        private final long bytes;
        private @Nullable Generation generation;
        private volatile @Nullable ImpactList list;
        private @Nullable Entry inNextSegment;
        private int uses;

        private Entry(Generation generation, BytesRef token, ImpactList list) {
            this.generation = generation;
            this.token = token;
            this.list = list;
            this.bytes = ENTRY_BYTES + token.length + list.ramBytesUsed();
        }

        /** Returns the list, or null once it is evicted. */
        @Nullable
        ImpactList list() {
            return list;
        }
    }
}
