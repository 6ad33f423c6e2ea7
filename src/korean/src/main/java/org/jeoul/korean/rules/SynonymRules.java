package org.jeoul.korean.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads synonyms in Solr's format: {@code a, b} for equivalents, {@code a => b} for one way, and \ to escape. */
public final class SynonymRules {
    private static final Pattern ARROW = Pattern.compile("(?<!\\\\)=>");
    private static final Pattern COMMA = Pattern.compile("(?<!\\\\),");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    private SynonymRules() {}

    /**
     * Gives each rule's two sides, which are the same list for equivalents.
     *
     * @param analysis turns a member into what the caller keeps of it, or into null if it has no terms
     */
    public static <T> void read(
            RuleFile file, Function<String, @Nullable T> analysis, BiConsumer<List<T>, List<T>> rules) {
        file.forEachRule((rule, warn) -> {
            String[] sides = ARROW.split(rule, -1);
            if (sides.length > 2 || sides[0].isBlank() || sides[sides.length - 1].isBlank()) {
                warn.accept("'" + rule + "' needs one => with words on both sides; the line is skipped");
                return;
            }
            List<T> from = members(sides[0], analysis, warn);
            rules.accept(from, sides.length == 1 ? from : members(sides[1], analysis, warn));
        });
    }

    private static <T> List<T> members(String side, Function<String, @Nullable T> analysis, Consumer<String> warn) {
        List<T> members = new ArrayList<>();
        for (String written : COMMA.split(side, -1)) {
            String text = ESCAPE.matcher(written).replaceAll("$1").strip();
            T member = analysis.apply(text);
            if (member != null) {
                members.add(member);
            } else if (!text.isEmpty()) {
                warn.accept("'" + text + "' has no searchable term, so the rule goes on without it");
            }
        }
        return members;
    }
}
