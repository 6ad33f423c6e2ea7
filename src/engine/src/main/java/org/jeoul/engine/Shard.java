package org.jeoul.engine;

import java.util.Collection;
import java.util.function.Predicate;
import org.apache.lucene.index.IndexReader;
import org.jspecify.annotations.Nullable;

/** What {@code jeoul_match} needs to know of the shard that it is about to search. */
public interface Shard {
    /**
     * A mapped field.
     *
     * @param path its full name, which differs from the name that was asked for if that is an alias
     * @param type the engine's name of its type; {@code text} for {@code jeoul_text} too
     */
    record Field(String path, String type, boolean isIndexed) {}

    /** Returns the field with this name or alias, or null if there is none. */
    @Nullable
    Field field(String name);

    /** Returns the names that a pattern with {@code *} matches. */
    Collection<String> fieldNames(String pattern);

    /** Returns the analyzer of a text field's documents. */
    FieldAnalyzer indexAnalyzer(String path);

    /** Returns the analyzer of a text field's queries. */
    FieldAnalyzer searchAnalyzer(String path);

    /** Returns the index's similarities. */
    FieldSimilarities similarities();

    /** Returns what the user may see of the shard, or null if the query is only being checked or stored. */
    @Nullable
    IndexReader reader();

    /** Whether the shard is all of its index. */
    boolean isOnlyShard();

    /** Applies the engine's syntax of {@code minimum_should_match} to a number of words. */
    int minimumShouldMatch(int words, String rule);

    /** Tells the exception that ends a search whose time is up, if the engine fails when a weight's making throws it. */
    default Predicate<RuntimeException> unexpectedTimeout() {
        return exception -> false;
    }
}
