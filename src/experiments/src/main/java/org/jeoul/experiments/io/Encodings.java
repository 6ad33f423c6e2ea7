package org.jeoul.experiments.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.nio.charset.Charset;

/** Names the encoding of a file. */
public final class Encodings {
    /** ICU gives 10 to any bytes that an encoding allows, and more only once it has seen a dozen characters or so. */
    private static final int LEAST_CONFIDENCE = 30;

    /** Hangul and ASCII alone, with two syllables in a row: accented Latin letters read as Hanja or lone syllables. */
    private static final String KOREAN_WORDS = "(?s)(?=.*[가-힣]{2})[\\p{ASCII}가-힣]*+";

    private Encodings() {}

    /** The encoding that people mean by a name. */
    public static Charset forName(String name) {
        try {
            // Java's own "cp949" is IBM's code page, not Windows'; and files called EUC-KR often use the Windows
            // superset.
            return Charset.forName(name.matches("(?i)(cp|ms|windows-)949|euc-?kr|uhc") ? "x-windows-949" : name);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("unknown encoding " + name + "; try utf-8, utf-16, cp949 or windows-1252");
        }
    }

    /** The likeliest of UTF-8, UTF-16 and CP949 that ICU finds, else UTF-8, whose strict decoder refuses all others. */
    static Charset detect(byte[] head) throws IOException {
        CharsetMatch[] matches = new CharsetDetector().setText(head).detectAll();
        for (CharsetMatch match : matches) {
            boolean confident = match.getConfidence() >= Math.max(LEAST_CONFIDENCE, matches[0].getConfidence());
            if (match.getName().equals("EUC-KR")
                    ? confident || match.getString().matches(KOREAN_WORDS)
                    : match.getName().matches(match.getConfidence() == 100 ? "UTF-(8|16.E)" : "UTF-8")) {
                return forName(match.getName());
            }
        }
        return UTF_8;
    }
}
