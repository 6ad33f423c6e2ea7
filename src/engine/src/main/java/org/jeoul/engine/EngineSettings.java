package org.jeoul.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A group of an engine's settings, each a list of values. A setting that was set to null is absent. */
public final class EngineSettings {
    private final Map<String, List<String>> values;

    private EngineSettings(Map<String, List<String>> values) {
        this.values = values;
    }

    /** Copies an engine's settings. A list must come as its items, null as null, and any other value as one item. */
    public static EngineSettings of(Set<String> keys, Function<String, @Nullable List<String>> lookup) {
        Map<String, List<String>> values = new TreeMap<>();
        for (String key : keys) {
            List<String> value = lookup.apply(key);
            if (value != null) {
                values.put(key, value);
            }
        }
        return new EngineSettings(values);
    }

    Set<String> keys() {
        return values.keySet();
    }

    /** Returns the settings whose keys start with the prefix, without it. */
    EngineSettings under(String prefix) {
        Map<String, List<String>> group = new TreeMap<>();
        values.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                group.put(key.substring(prefix.length()), value);
            }
        });
        return new EngineSettings(group);
    }

    Optional<List<String>> list(String key) {
        return Optional.ofNullable(values.get(key));
    }

    Optional<String> text(String key) {
        return Optional.ofNullable(values.get(key)).map(items -> String.join(",", items));
    }

    boolean flag(String key, boolean fallback) {
        String value = text(key).orElse(String.valueOf(fallback));
        if (!value.equals("true") && !value.equals("false")) {
            throw new IllegalArgumentException("illegal " + key + " value: '" + value + "', must be true or false");
        }
        return value.equals("true");
    }

    /** Returns every setting but these, as text. */
    Map<String, String> except(String... keys) {
        Map<String, String> rest = new TreeMap<>();
        values.keySet().forEach(key -> rest.put(key, text(key).orElseThrow()));
        Arrays.stream(keys).forEach(rest::remove);
        return rest;
    }

    void allowOnly(List<String> allowed) {
        for (String key : keys()) {
            // An engine adds the index's version to the settings of an analyzer that nobody configured.
            if (!allowed.contains(key) && !key.equals("type") && !key.startsWith("index.")) {
                throw new IllegalArgumentException("unknown setting: '" + key + "'"
                        + (allowed.isEmpty() ? "" : ", must be one of " + String.join(", ", allowed)));
            }
        }
    }
}
