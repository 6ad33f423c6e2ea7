package org.jeoul.korean.evidence;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.jeoul.korean.rules.RuleFile;
import org.jeoul.korean.rules.Rules;
import org.jeoul.korean.rules.SynonymRules;
import org.jspecify.annotations.Nullable;

/** Finds the stretches of a query that have synonyms. A rule matches whole morphemes, however they are spaced or split. */
public final class Synonyms {
    /** A member of a rule, as written and as morphemes. */
    public record Synonym(String text, List<String> terms) {}

    /** The positions {@code [from, to)} of a query, and what else they may be written as. */
    public record Match(int from, int to, List<Synonym> synonyms) {}

    private record Member(Synonym synonym, String key) {}

    private final Map<String, List<Synonym>> byKey = new HashMap<>();
    private int longestKey;

    public Synonyms(List<RuleFile> files, Rules rules) {
        if (!files.isEmpty()) {
            Tokenizer morphemes = new MorphemeTokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules);
            files.forEach(file -> SynonymRules.<Member>read(file, text -> member(morphemes, text), this::add));
        }
    }

    /** One-way rules, from each key to its values. A text without terms is left out. */
    public Synonyms(Map<String, List<String>> oneWay, Rules rules) {
        Tokenizer morphemes = new MorphemeTokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules);
        oneWay.forEach((typed, others) -> add(members(morphemes, List.of(typed)), members(morphemes, others)));
    }

    private static List<Member> members(Tokenizer morphemes, List<String> texts) {
        return texts.stream()
                .map(text -> member(morphemes, text))
                .filter(Objects::nonNull)
                .toList();
    }

    private static @Nullable Member member(Tokenizer morphemes, String text) {
        morphemes.setReader(new StringReader(text));
        try {
            List<Position> positions = Position.all(morphemes);
            Synonym synonym = new Synonym(
                    text,
                    positions.stream().map(position -> position.asNoun().term()).toList());
            String key = positions.stream().map(Synonyms::key).collect(Collectors.joining());
            return positions.isEmpty() ? null : new Member(synonym, key);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A verb is marked, so that a rule for the noun 차 leaves 차다 alone. */
    private static String key(Position position) {
        Position noun = position.asNoun();
        return noun.tag().isPredicate() ? noun.term() + '-' : noun.term();
    }

    private void add(List<Member> from, List<Member> to) {
        for (Member typed : from) {
            for (Member other : to) {
                List<Synonym> known = byKey.getOrDefault(typed.key, List.of());
                if (!other.synonym.terms.equals(typed.synonym.terms)
                        && known.stream().noneMatch(synonym -> synonym.terms.equals(other.synonym.terms))) {
                    byKey.computeIfAbsent(typed.key, unused -> new ArrayList<>(1))
                            .add(other.synonym);
                    longestKey = Math.max(longestKey, typed.key.length());
                }
            }
        }
    }

    public boolean isEmpty() {
        return byKey.isEmpty();
    }

    /** The matches in order. As in Solr, the longest wins, and they do not overlap. */
    public List<Match> find(List<Position> positions) {
        List<Match> matches = new ArrayList<>();
        for (int from = 0; from < positions.size(); ) {
            Match longest = null;
            StringBuilder key = new StringBuilder();
            for (int to = from + 1; to <= positions.size() && key.length() < longestKey; to++) {
                List<Synonym> synonyms =
                        byKey.get(key.append(key(positions.get(to - 1))).toString());
                longest = synonyms == null ? longest : new Match(from, to, synonyms);
            }
            if (longest != null) {
                matches.add(longest);
            }
            from = longest == null ? from + 1 : longest.to;
        }
        return matches;
    }
}
