package org.jeoul.korean;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The text of a user's list, with the name that its errors give. */
record RuleFile(String text, String source) {
    /** A {@code #} that is part of a word, as in C#, starts no comment. */
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");

    /** Gives each line that holds a rule to the parser, and adds source and line to what the parser throws. */
    void forEachRule(Consumer<String> parser) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String rule = COMMENT.matcher(withPlainSpaces(lines.get(i)))
                    .replaceFirst("")
                    .strip();
            try {
                if (!rule.isEmpty()) {
                    parser.accept(rule);
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(source + ":" + (i + 1) + ": " + e.getMessage(), e);
            }
        }
    }

    private static String withPlainSpaces(String line) {
        StringBuilder plain = new StringBuilder(line.length());
        line.chars().forEach(c -> plain.append(Chars.isSpace((char) c) || c == '\uFEFF' ? ' ' : (char) c));
        return plain.toString();
    }
}
