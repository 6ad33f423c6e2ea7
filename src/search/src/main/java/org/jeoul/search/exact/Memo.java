package org.jeoul.search.exact;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.util.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Values computed on first use. Threads that want the same one wait for the first; a failure is not kept. */
public final class Memo<K, V> {
    private final Map<K, Slot<V>> slots = new ConcurrentHashMap<>();
    private final int maxSize;

    public Memo() {
        this(Integer.MAX_VALUE);
    }

    /** Starts afresh when it has this many values. */
    Memo(int maxSize) {
        this.maxSize = maxSize;
    }

    /** Returns a supplier that computes its value once. */
    public static <V> IOSupplier<V> of(IOSupplier<V> compute) {
        Slot<V> slot = new Slot<>();
        return () -> slot.fill(compute);
    }

    public V get(K key, IOSupplier<V> compute) throws IOException {
        Slot<V> slot = slots.get(key);
        if (slot == null) {
            if (slots.size() >= maxSize) {
                slots.clear();
            }
            slot = slots.computeIfAbsent(key, unused -> new Slot<>());
        }
        V value = slot.value;
        return value != null ? value : slot.fill(compute);
    }

    private static final class Slot<V> {
        private volatile @Nullable V value;

        synchronized V fill(IOSupplier<V> compute) throws IOException {
            V result = value;
            if (result == null) {
                result = compute.get();
                value = result;
            }
            return result;
        }
    }
}
