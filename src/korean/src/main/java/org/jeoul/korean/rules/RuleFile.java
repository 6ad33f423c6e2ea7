package org.jeoul.korean.rules;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jeoul.korean.text.Chars;

/** The text of a user's list, with the name that its errors and warnings give. */
public record RuleFile(String text, String source, Consumer<String> warnings) {
    /** A {@code #} that is part of a word, as in C#, starts no comment. */
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");

    /** Warnings go to the platform's log. */
    public RuleFile(String text, String source) {
        this(text, source, RuleFile::log);
    }

    public static void log(String warning) {
        System.getLogger("org.jeoul.korean").log(System.Logger.Level.WARNING, warning);
    }

    /** Gives each rule to the parser, with a way to warn of it. Warnings and errors get their source and line. */
    void forEachRule(BiConsumer<String, Consumer<String>> parser) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String rule = COMMENT.matcher(withPlainSpaces(lines.get(i)))
                    .replaceFirst("")
                    .strip();
            String place = source + ":" + (i + 1) + ": ";
            try {
                if (!rule.isEmpty()) {
                    parser.accept(rule, warning -> warnings.accept(place + warning));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(place + e.getMessage(), e);
            }
        }
    }

    private static String withPlainSpaces(String line) {
        StringBuilder plain = new StringBuilder(line.length());
        line.chars().forEach(c -> plain.append(Chars.isSpace((char) c) || c == '\uFEFF' ? ' ' : (char) c));
        return plain.toString();
    }
}
