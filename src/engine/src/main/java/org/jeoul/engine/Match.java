package org.jeoul.engine;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOSupplier;
import org.jspecify.annotations.Nullable;

/** The arguments of a {@code jeoul_match} query, checked. */
public final class Match {
    /** The query's name in a request. */
    public static final String NAME = "jeoul_match";

    private static final String FIELD = "field";
    private static final String FIELDS = "fields";
    private static final String QUERY = "query";
    private static final String OPERATOR = "operator";
    private static final String MINIMUM = "minimum_should_match";
    private static final String RESPELL = "respell";
    private static final List<String> KEYS = List.of(QUERY, FIELD, FIELDS, OPERATOR, MINIMUM, RESPELL);

    private static final int MAX_LENGTH = 100_000;
    private static final Pattern BOOSTED = Pattern.compile("([^^]+)(?:\\^(\\d{0,6}\\.?\\d{1,20}))?");
    private static final String COUNT = "-?\\d{1,9}%?";
    private static final Pattern MINIMUM_SYNTAX = Pattern.compile(COUNT + "|(\\d{1,9} ?< ?" + COUNT + "( |$)){1,20}");

    private final Map<String, Object> arguments;
    private final String text;
    private final Map<String, Float> fields = new LinkedHashMap<>();
    private final @Nullable String minimum;
    private final @Nullable Boolean respells;

    /** Reads the body of the query, without the {@code boost} and {@code _name} that every query has. */
    public Match(Map<String, Object> arguments) {
        this.arguments = new LinkedHashMap<>(arguments);
        for (String key : arguments.keySet()) {
            require(KEYS.contains(key), "has the unknown field [" + key + "], must be one of " + KEYS);
        }
        text = value(QUERY).orElseThrow(() -> problem("needs a [query]"));
        require(
                text.length() <= MAX_LENGTH,
                "has a query of " + text.length() + " characters, the limit is " + MAX_LENGTH);

        require(arguments.containsKey(FIELD) != arguments.containsKey(FIELDS), "needs either [field] or [fields]");
        if (arguments.get(FIELDS) instanceof List<?> list) {
            list.forEach(field -> addField(scalar(FIELDS, field)));
        } else {
            value(FIELD).or(() -> value(FIELDS)).ifPresent(this::addField);
        }
        require(!fields.isEmpty(), "needs at least one field");

        boolean needsAll = choice(OPERATOR, "or", "and").filter("and"::equals).isPresent();
        Optional<String> rule = value(MINIMUM).map(String::strip);
        require(
                rule.isEmpty() || MINIMUM_SYNTAX.matcher(rule.get()).matches(),
                "has the illegal " + MINIMUM + " [" + rule.orElse("") + "], must be such as 2, -1, 75% or 2<75%");
        minimum = needsAll ? "100%" : rule.orElse(null);
        respells = choice(RESPELL, "true", "false").map(Boolean::valueOf).orElse(null);
    }

    /** Reads what {@link #write} has sent. */
    public static Match read(IOSupplier<String> strings, IOSupplier<Map<String, Object>> maps) throws IOException {
        String field = strings.get();
        return new Match(field.isEmpty() ? maps.get() : Map.of(FIELD, field, QUERY, strings.get()));
    }

    /** Sends the query to another node. A mere field and text go as in release 0.1, whose nodes may be in the cluster. */
    public void write(IOConsumer<String> strings, IOConsumer<Map<String, Object>> maps) throws IOException {
        Optional<String> onlyField = arguments.size() == 2 ? value(FIELD) : Optional.empty();
        strings.accept(onlyField.orElse(""));
        if (onlyField.isPresent()) {
            strings.accept(text);
        } else {
            maps.accept(arguments);
        }
    }

    private void addField(String written) {
        Matcher parts = BOOSTED.matcher(written);
        float boost = !parts.matches() ? 0 : parts.group(2) == null ? 1 : Float.parseFloat(parts.group(2));
        require(
                boost > 0,
                "has the illegal field [" + written + "], must be a name, or name^boost with a boost above 0");
        fields.put(parts.group(1), boost);
    }

    private Optional<String> choice(String key, String one, String other) {
        Optional<String> chosen = value(key).map(value -> value.toLowerCase(Locale.ROOT));
        require(
                chosen.isEmpty() || List.of(one, other).contains(chosen.get()),
                "has the illegal " + key + " [" + chosen.orElse("") + "], must be " + one + " or " + other);
        return chosen;
    }

    private Optional<String> value(String key) {
        return arguments.containsKey(key) ? Optional.of(scalar(key, arguments.get(key))) : Optional.empty();
    }

    private static String scalar(String key, @Nullable Object value) {
        if (value instanceof String || value instanceof Number || value instanceof Boolean) {
            return value.toString();
        }
        throw problem("needs a single value for [" + key + "]");
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw problem(problem);
        }
    }

    static IllegalArgumentException problem(String cause) {
        return new IllegalArgumentException("[" + NAME + "] " + cause);
    }

    /** Returns the body of the query as it was given. */
    public Map<String, Object> arguments() {
        return arguments;
    }

    /** Returns the text, which is never syntax. */
    String text() {
        return text;
    }

    /** Returns each name or pattern with its boost. */
    Map<String, Float> fields() {
        return fields;
    }

    /** Whether a hit may have to hold more than one word. */
    boolean countsWords() {
        return minimum != null;
    }

    /** Returns how many of a query's words a hit must hold: at least one, and no more than there are. */
    int neededOf(int words, Shard shard) {
        return minimum == null ? 1 : Math.max(1, Math.min(words, shard.minimumShouldMatch(words, minimum)));
    }

    /** A shard sees its own words alone, so one of several would respell a word that another holds. */
    boolean respellsOn(Shard shard) {
        return respells == null ? shard.isOnlyShard() : respells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Match match && arguments.equals(match.arguments);
    }

    @Override
    public int hashCode() {
        return arguments.hashCode();
    }
}
