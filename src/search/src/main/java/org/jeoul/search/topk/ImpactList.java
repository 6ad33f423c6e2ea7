package org.jeoul.search.topk;

import java.lang.ref.WeakReference;
import org.apache.lucene.util.Accountable;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.LongsRef;
import org.apache.lucene.util.RamUsageEstimator;
import org.jeoul.search.exact.Deletions;
import org.jeoul.search.exact.LeafFormula;
import org.jeoul.search.exact.StoredFrequencies;
import org.jspecify.annotations.Nullable;

/**
 * The {@linkplain Posting postings} of one token in one segment, each with its exact count and its quantized impact:
 * the {@linkplain LeafFormula impact} in {@link #unit}s, rounded up to a number from 1 to 255. Neither depends on the
 * query, on idf or on deletions. A posting's <em>slot</em> is its place in the list.
 *
 * <p>The list of a frequent term also has a bitmap, which finds a document's slot without a search. That of a very
 * frequent, or <em>dense</em>, term has {@link DenseImpacts} too.
 */
public final class ImpactList implements Accountable {
    /** A term has a bitmap if one in this many documents holds it. At 16, long queries were 20% slower in a full cache. */
    private static final int BITMAP_FROM = 64;

    /** From one document in this many, adding a byte for every document is faster than adding the postings. At 16, searches were 10% slower and the cache 22% larger. */
    static final int DENSE_FROM = 10;

    /** Enough postings to tell a keyword from a word. */
    private static final int TIE_SAMPLE = 64;

    static final ImpactList EMPTY =
            new ImpactList(IntsRef.EMPTY_INTS, null, new int[1], 0, 0, new StoredFrequencies(0));

    private record LiveSize(WeakReference<Deletions> deletions, int size) {}

    final int[] postings;

    /** Each posting's count in each field, if there are several fields or a count is too large for a posting. */
    final int @Nullable [] counts;

    final double unit;
    final StoredFrequencies stored;

    /** A bit for each document of each window, or none. */
    final long[] bitmap;

    final @Nullable DenseImpacts dense;

    /** For each window and one more, the first slot; and after it, the window's greatest impact. */
    private final int[] directory;

    /** For each word of the {@link #bitmap}, the number of postings before it in its window. */
    private final char[] ranks;

    private final int size;
    private final boolean mostlyTied;
    private final long bytes;

    /** The impacts of the 1st, 2nd, 4th, 8th ... best posting, found when first wanted. */
    private volatile byte @Nullable [] rankedImpacts;

    /** What {@link TiedTermSearch} has found out about this list. */
    volatile @Nullable Integer bestDoc;

    private volatile @Nullable LiveSize liveSize;

    ImpactList(
            int[] postings,
            int @Nullable [] counts,
            int[] directory,
            double unit,
            int maxDoc,
            StoredFrequencies stored) {
        this.postings = postings;
        this.size = postings.length;
        this.counts = counts;
        this.unit = unit;
        this.stored = stored;
        this.mostlyTied = isMostlyTied(postings);
        this.bytes = estimateBytes(postings.length, maxDoc) + (counts == null ? 0 : RamUsageEstimator.sizeOf(counts));
        this.directory = directory;
        int windows = directory.length / 2;
        this.bitmap =
                holds(postings.length, maxDoc, BITMAP_FROM) ? new long[windows * Window.WORDS] : LongsRef.EMPTY_LONGS;
        this.ranks = new char[bitmap.length];
        this.dense = holds(postings.length, maxDoc, DENSE_FROM) ? new DenseImpacts(windows) : null;
        for (int window = 0; window < windows; window++) {
            if (hasBitmap()) {
                setBits(window, bitmap, window * Window.WORDS);
                for (int word = window * Window.WORDS, rank = 0; word < (window + 1) * Window.WORDS; word++) {
                    ranks[word] = (char) rank;
                    rank += Long.bitCount(bitmap[word]);
                }
            }
            if (dense != null) {
                dense.set(window, postings, start(window), start(window + 1));
            }
        }
    }

    private static boolean holds(long size, int maxDoc, int oneIn) {
        return size * oneIn >= Math.max(maxDoc, Window.SIZE);
    }

    private static boolean isMostlyTied(int[] postings) {
        int surplus = 0;
        for (int slot = 0; slot < postings.length; slot += postings.length / TIE_SAMPLE + 1) {
            surplus += Posting.impact(postings[slot]) == Posting.MAX_IMPACT ? 3 : -1;
        }
        return surplus > 0;
    }

    /** Returns how many bytes a list of this size takes, without {@link #counts}. */
    static long estimateBytes(long size, int maxDoc) {
        long perWindow = 2L * Integer.BYTES
                + (holds(size, maxDoc, BITMAP_FROM) ? Window.WORDS * (Long.BYTES + Character.BYTES) : 0)
                + (holds(size, maxDoc, DENSE_FROM) ? DenseImpacts.BYTES_PER_WINDOW : 0);
        return size == 0 ? 0 : size * Integer.BYTES + Window.count(maxDoc) * perWindow;
    }

    @Override
    public long ramBytesUsed() {
        return bytes;
    }

    int size() {
        return size;
    }

    boolean hasBitmap() {
        return bitmap.length > 0;
    }

    /** Whether, going by a sample, more than a quarter of the postings have the greatest impact. */
    boolean isMostlyTied() {
        return mostlyTied;
    }

    /** Returns the first slot of a window. This and the other methods that take a window need a list with postings. */
    int start(int window) {
        return directory[2 * window];
    }

    int size(int window) {
        return start(window + 1) - start(window);
    }

    int maxImpact(int window) {
        return directory[2 * window + 1];
    }

    /** Writes the documents of so many slots, from a given one on. */
    void docs(int from, int count, int[] docs) {
        for (int i = 0, window = 0; i < count; i++) {
            while (start(window + 1) <= from + i) {
                window++;
            }
            docs[i] = (window << Window.BITS) + Posting.offset(postings[from + i]);
        }
    }

    /** Sets the bit of each offset in a window, in the words from {@code firstWord} on. */
    void setBits(int window, long[] words, int firstWord) {
        for (int slot = start(window), end = start(window + 1); slot < end; slot++) {
            int offset = Posting.offset(postings[slot]);
            words[firstWord + (offset >>> 6)] |= 1L << offset;
        }
    }

    /** Returns the slot of a document, or -1 if it lacks the term. */
    int slot(int doc) {
        int window = doc >>> Window.BITS;
        if (hasBitmap()) {
            return rank(doc) | (((int) (bitmap[doc >>> 6] >>> doc) & 1) - 1);
        }
        int slot = ceiling(window, doc & Window.MASK);
        return slot < start(window + 1) && Posting.offset(postings[slot]) == (doc & Window.MASK) ? slot : -1;
    }

    /** Lists the slots of some documents that hold the term, with their places among them, and returns their number. */
    int find(int[] docs, int count, int[] slots, int[] places) {
        int found = 0;
        if (!hasBitmap()) {
            for (int i = 0; i < count; i++) {
                int slot = slot(docs[i]);
                places[found] = i;
                slots[found] = slot;
                found += ~slot >>> 31;
            }
            return found;
        }
        // Short loops, so that the processor overlaps their cache misses.
        for (int i = 0; i < count; i++) {
            slots[i] = (int) (bitmap[docs[i] >>> 6] >>> docs[i]) & 1;
        }
        for (int i = 0; i < count; i++) {
            places[found] = i;
            found += slots[i];
        }
        for (int i = 0; i < found; i++) {
            slots[i] = rank(docs[places[i]]);
        }
        return found;
    }

    /** Returns the number of postings before a document, by the bitmap. */
    private int rank(int doc) {
        return start(doc >>> Window.BITS) + ranks[doc >>> 6] + Long.bitCount(bitmap[doc >>> 6] & ((1L << doc) - 1));
    }

    /** Returns the window's first slot whose offset is not less than this one. */
    int ceiling(int window, int offset) {
        if (hasBitmap() && offset < Window.SIZE) {
            return rank((window << Window.BITS) + offset);
        }
        // A binary search with no branch to mispredict.
        int below = start(window) - 1;
        for (int span = size(window) + 1; span > 1; ) {
            int half = span >>> 1;
            below += half & ((Posting.offset(postings[below + half]) - offset) >> 31);
            span -= half;
        }
        return below + 1;
    }

    /** Returns the number of live postings, which is remembered until the deletions change. */
    int liveSize(@Nullable Deletions deletions) {
        if (deletions == null || size() == 0) {
            return size();
        }
        LiveSize known = liveSize;
        if (known == null || !deletions.equals(known.deletions.get())) {
            known = new LiveSize(new WeakReference<>(deletions), size() - countDeleted(deletions));
            liveSize = known;
        }
        return known.size;
    }

    private int countDeleted(Deletions deletions) {
        int deleted = 0;
        for (int word = 0; word < bitmap.length; word++) {
            deleted += Long.bitCount(bitmap[word] & deletions.word(word));
        }
        for (int window = 0; !hasBitmap() && start(window) < size(); window++) {
            for (int slot = start(window), end = start(window + 1); slot < end; slot++) {
                deleted += deletions.count((window << Window.BITS) + Posting.offset(postings[slot]));
            }
        }
        return deleted;
    }

    /** Returns an impact that at least this many postings reach, or 0. */
    int impactReachedBy(long postings) {
        byte[] ranked = rankedImpacts;
        if (ranked == null) {
            ranked = rankImpacts();
            rankedImpacts = ranked;
        }
        int index = Long.SIZE - Long.numberOfLeadingZeros(postings - 1);
        return index < ranked.length ? ranked[index] & 0xFF : 0;
    }

    private byte[] rankImpacts() {
        int[] histogram = new int[Posting.MAX_IMPACT + 1];
        for (int posting : postings) {
            histogram[Posting.impact(posting)]++;
        }
        byte[] ranked = new byte[Integer.SIZE - Integer.numberOfLeadingZeros(size())];
        int impact = histogram.length;
        for (int i = 0, reaching = 0; i < ranked.length; i++) {
            while (reaching < 1 << i) {
                reaching += histogram[--impact];
            }
            ranked[i] = (byte) impact;
        }
        return ranked;
    }
}
