package org.jeoul.search.exact;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.lucene.index.IndexReader;
import org.jspecify.annotations.Nullable;

/** One value for each open reader or segment core, dropped when that closes. A value must not hold its reader. */
public final class PerReader<T> {
    private final Map<IndexReader.CacheKey, T> values = new ConcurrentHashMap<>();
    private final Consumer<T> onClose;

    PerReader() {
        this(value -> {});
    }

    /** Hands each value to {@code onClose} when its reader closes. */
    public PerReader(Consumer<T> onClose) {
        this.onClose = onClose;
    }

    /** Returns the shared value, or a private one for a reader that forbids caching. */
    public T get(IndexReader.@Nullable CacheHelper helper, Supplier<T> factory) {
        if (helper == null) {
            return factory.get();
        }
        T known = values.get(helper.getKey());
        if (known != null) {
            return known;
        }
        T created = factory.get();
        // Listening first: a closed reader throws here, and leaves nothing behind.
        helper.addClosedListener(listener(new WeakReference<>(this)));
        return Objects.requireNonNullElse(values.putIfAbsent(helper.getKey(), created), created);
    }

    /** A reader keeps its listeners until it closes, and must not keep the values of an owner that was discarded. */
    private static IndexReader.ClosedListener listener(WeakReference<PerReader<?>> owner) {
        return key -> {
            PerReader<?> values = owner.get();
            if (values != null) {
                values.drop(key);
            }
        };
    }

    private void drop(IndexReader.CacheKey key) {
        T value = values.remove(key);
        if (value != null) {
            onClose.accept(value);
        }
    }

    int size() {
        return values.size();
    }
}
