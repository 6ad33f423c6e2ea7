package org.jeoul.experiments.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;

/** Names the encoding of a file. */
public final class Encodings {
    /** ICU gives 10 to any bytes that an encoding allows, and more only as it meets that language's common letters. */
    private static final int LEAST_CONFIDENCE = 30;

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

    /** CP949 if ICU is confident of it, UTF-16 if it is certain, else UTF-8, whose strict decoder refuses all others. */
    static Charset detect(byte[] head) {
        CharsetMatch match = new CharsetDetector().setText(head).detect();
        String name = match == null || match.getConfidence() < LEAST_CONFIDENCE ? "" : match.getName();
        return name.equals("EUC-KR") || (name.startsWith("UTF-16") && match.getConfidence() == 100)
                ? forName(name)
                : UTF_8;
    }
}
