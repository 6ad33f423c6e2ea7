package org.jeoul.search.topk;

/** Counts bounds in about a thousand buckets, and tells which bound a given number of them reach. */
final class BoundHistogram {
    private static final int BUCKET_COUNT_BITS = 10;

    private final int[] counts;
    private final int shift;

    /** The bucket of the last answer, from which the next is a short walk away, and the number of bounds above it. */
    private int bucket;

    private int above;

    /** Takes bounds below a limit. */
    BoundHistogram(int limit) {
        this.shift = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(limit) - BUCKET_COUNT_BITS);
        this.counts = new int[(limit >>> shift) + 1];
    }

    void add(int bound) {
        counts[bound >>> shift]++;
        above += Accumulators.reaches(bound >>> shift, bucket + 1);
    }

    /** Returns a number that so many bounds reach, at least one, or 0 if there are fewer. */
    int reachedBy(long count) {
        while (above >= count) {
            above -= counts[++bucket];
        }
        while (bucket > 0 && above + counts[bucket] < count) {
            above += counts[bucket--];
        }
        return bucket << shift;
    }
}
