package org.jeoul.korean.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.util.BytesRef;
import org.jeoul.korean.dictionary.Morpheme;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.text.Punctuation;

/** Decides which morphemes are left out, by their tag or as a user's stop word. */
public final class Stops {
    /** Published stop lists are often arrays in JSON or Python. */
    private static final Pattern ARRAY = Pattern.compile("\uFEFF?\\s*\\[\\s*[\"']");

    private static final Pattern STRING = Pattern.compile("([\"'])((?:\\\\.|(?!\\1).)*+)\\1");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");

    private final Set<Tag> tags = EnumSet.noneOf(Tag.class);
    /** As bytes, which hash better than short Hangul strings do. */
    private final Set<BytesRef> words = new HashSet<>();

    private int longestWord;

    /** Without a file of tags, grammar is dropped and all else is kept. */
    Stops(List<RuleFile> tagFiles, List<RuleFile> wordFiles) {
        if (tagFiles.isEmpty()) {
            Arrays.stream(Tag.values()).filter(Tag::isGrammar).forEach(tags::add);
        }
        tagFiles.forEach(file -> file.forEachRule((rule, warn) -> addTags(rule)));
        for (RuleFile file : wordFiles) {
            boolean isArray = ARRAY.matcher(file.text()).lookingAt();
            file.forEachRule((rule, warn) -> (isArray ? quoted(rule) : Arrays.stream(rule.split(",")))
                    .forEach(word -> addWord(word.strip(), warn)));
        }
    }

    private void addTags(String rule) {
        Arrays.stream(rule.split("[ ,]+"))
                .filter(name -> !name.isEmpty())
                .forEach(name -> tags.addAll(Tag.named(name)));
    }

    /** The strings on one line of an array. */
    private static Stream<String> quoted(String line) {
        return STRING.matcher(line)
                .results()
                .map(string -> ESCAPE.matcher(string.group(2)).replaceAll(Stops::unescape));
    }

    private static String unescape(MatchResult escape) {
        String code = escape.group(1);
        return Matcher.quoteReplacement(
                code == null ? escape.group(2) : Character.toString(Integer.parseInt(code, 16)));
    }

    private void addWord(String entry, Consumer<String> warn) {
        String word = Rules.asInText(entry.replace(" ", ""));
        if (entry.contains(" ")) {
            warn.accept("'" + entry + "' is one entry, and stops only '" + word
                    + "'; to stop each of its words, separate them with commas");
        }
        if (!word.isEmpty()) {
            words.add(new BytesRef(word));
            longestWord = Math.max(longestWord, word.length());
        }
    }

    public List<Morpheme> keep(String word, List<Morpheme> morphemes) {
        List<Morpheme> kept = new ArrayList<>(morphemes.size());
        int stoppedUntil = 0;
        for (int i = 0; i < morphemes.size(); i++) {
            Morpheme morpheme = morphemes.get(i);
            if (!words.isEmpty()) {
                stoppedUntil = Math.max(stoppedUntil, stopWordEnd(word, morphemes, i));
            }
            // Grammar cannot begin a word: such a piece is the start of a name that the dictionary lacks.
            boolean misTagged = i == 0
                    && morpheme.tag().isGrammar()
                    && (morpheme.start() == 0 || !Punctuation.takesParticle(word.charAt(morpheme.start() - 1)));
            if (morpheme.end() > stoppedUntil && (misTagged || !tags.contains(morpheme.tag()))) {
                kept.add(morpheme);
            }
        }
        return kept;
    }

    /** The morphemes of other readings that are new, and neither stopped nor in the place of a stopped word. */
    public List<Morpheme> keepOthers(List<Morpheme> others, List<Morpheme> main, List<Morpheme> kept) {
        if (others.isEmpty() || kept.isEmpty()) {
            return List.of();
        }
        List<Morpheme> wanted = new ArrayList<>(others.size());
        for (Morpheme other : others) {
            boolean isWanted = !tags.contains(other.tag())
                    && !isStopWord(other)
                    && !repeats(other, kept)
                    && !repeats(other, wanted);
            for (int i = 0; isWanted && kept.size() < main.size() && i < main.size(); i++) {
                Morpheme stopped = main.get(i);
                isWanted = stopped.tag().isGrammar() || !stopped.overlaps(other) || repeats(stopped, kept);
            }
            if (isWanted) {
                wanted.add(other);
            }
        }
        return wanted;
    }

    /** Whether a user's list has dropped more than grammar from a word. */
    public static boolean dropsWords(List<Morpheme> main, List<Morpheme> kept) {
        return countWords(main) > countWords(kept);
    }

    private static int countWords(List<Morpheme> morphemes) {
        int count = 0;
        for (int i = 0; i < morphemes.size(); i++) {
            count += morphemes.get(i).tag().isGrammar() ? 0 : 1;
        }
        return count;
    }

    private static boolean repeats(Morpheme morpheme, List<Morpheme> morphemes) {
        for (Morpheme other : morphemes) {
            if (other.overlaps(morpheme) && other.term().equals(morpheme.term())) {
                return true;
            }
        }
        return false;
    }

    private boolean isListed(String word) {
        return words.contains(new BytesRef(word));
    }

    private boolean isStopWord(Morpheme morpheme) {
        return !words.isEmpty()
                && (isListed(morpheme.term()) || (morpheme.tag().isPredicate() && isListed(morpheme.term() + "다")));
    }

    /** A stop word is a term, a verb in its dictionary form, or whole morphemes as they are written. */
    private int stopWordEnd(String word, List<Morpheme> morphemes, int index) {
        Morpheme first = morphemes.get(index);
        int end = isStopWord(first) ? first.end() : 0;
        for (int i = index; i < morphemes.size() && morphemes.get(i).end() - first.start() <= longestWord; i++) {
            if (isListed(word.substring(first.start(), morphemes.get(i).end()))) {
                end = morphemes.get(i).end();
            }
        }
        return end;
    }
}
