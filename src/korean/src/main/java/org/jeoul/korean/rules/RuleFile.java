package org.jeoul.korean.rules;

import java.util.Iterator;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jeoul.korean.text.Chars;
import org.jspecify.annotations.Nullable;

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
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = withPlainSpaces(lines.next());
            String rule = (line.contains("#") ? COMMENT.matcher(line).replaceFirst("") : line).strip();
            int place = number;
            try {
                if (!rule.isEmpty()) {
                    parser.accept(rule, warning -> warnings.accept(at(place, warning)));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(at(place, e.getMessage()), e);
            }
        }
    }

    private String at(int line, @Nullable String cause) {
        return source + ":" + line + ": " + cause;
    }

    private static String withPlainSpaces(String line) {
        StringBuilder plain = new StringBuilder(line.length());
        line.chars().forEach(c -> plain.append(Chars.isSpace((char) c) || c == '\uFEFF' ? ' ' : (char) c));
        return plain.toString();
    }
}
