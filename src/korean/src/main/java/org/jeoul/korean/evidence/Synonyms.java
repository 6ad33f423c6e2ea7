package org.jeoul.korean.evidence;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** The members of a rule share one list, so that a rule of n members takes room for n and not for n * n. */
    private record Rule(Synonym typed, List<Synonym> to) {
        Stream<Synonym> others() {
            return to.stream().filter(other -> !other.terms.equals(typed.terms));
        }
    }

    private final Map<String, List<Rule>> byKey = new HashMap<>();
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
        List<Synonym> targets = distinct(to.stream().map(Member::synonym));
        for (Member typed : from) {
            Rule rule = new Rule(typed.synonym, targets);
            if (rule.others().findAny().isPresent()) {
                byKey.computeIfAbsent(typed.key, unused -> new ArrayList<>(1)).add(rule);
                longestKey = Math.max(longestKey, typed.key.length());
            }
        }
    }

    /** Of those with the same terms, the first. */
    private static List<Synonym> distinct(Stream<Synonym> synonyms) {
        Set<String> seen = new HashSet<>();
        return synonyms.filter(synonym -> seen.add(String.join(" ", synonym.terms)))
                .toList();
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
                List<Rule> rules =
                        byKey.get(key.append(key(positions.get(to - 1))).toString());
                longest = rules == null
                        ? longest
                        : new Match(from, to, distinct(rules.stream().flatMap(Rule::others)));
            }
            if (longest != null) {
                matches.add(longest);
            }
            from = longest == null ? from + 1 : longest.to;
        }
        return matches;
    }
}
