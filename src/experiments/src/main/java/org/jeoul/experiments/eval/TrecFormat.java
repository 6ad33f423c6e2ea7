package org.jeoul.experiments.eval;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the lines of TREC runs, whose columns are parted by white space. */
public final class TrecFormat {
    private static final HexFormat PERCENT = HexFormat.of().withPrefix("%").withUpperCase();
    private static final Pattern ENCODED = Pattern.compile("(?:%[0-9A-F]{2})++");

    private TrecFormat() {}

    /**
     * Spells an id so that it fits one column: composed (NFC), with white space and control characters
     * percent-encoded. Runs and judgements
     * hold their ids in this spelling, so {@code a b} in one lines up with {@code a%20b} in the other.
     */
    public static String id(String id) {
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            if ((c <= ' ' || c > '~') && (c < '가' || c > '힣')) {
                return encodeSpace(Normalizer.normalize(id, Normalizer.Form.NFC));
            }
        }
        return id;
    }

    /** Undoes the percent-encoding of {@link #id}. */
    public static String decode(String id) {
        return ENCODED.matcher(id)
                .replaceAll(bytes ->
                        Matcher.quoteReplacement(new String(PERCENT.parseHex(bytes.group()), StandardCharsets.UTF_8)));
    }

    private static String encodeSpace(String id) {
        StringBuilder encoded = new StringBuilder();
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            if (Character.isISOControl(c) || Character.isSpaceChar(c) || overridesDirection(c)) {
                PERCENT.formatHex(encoded, String.valueOf(c).getBytes(StandardCharsets.UTF_8));
            } else {
                encoded.append(c);
            }
        }
        return encoded.toString();
    }

    private static boolean overridesDirection(char c) {
        return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }

    /** Writes one line of a run, with every digit of the score: a {@code Float} prints shorter than its double. */
    public static void writeHit(Appendable out, String query, String document, int rank, Number score, String tag)
            throws IOException {
        out.append(id(query) + " Q0 " + id(document) + " " + rank + " " + score + " " + id(tag) + "\n");
    }
}
