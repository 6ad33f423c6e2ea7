package org.jeoul.experiments.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Names the encoding of a file. */
public final class Encodings {
    /** Java's own "cp949" is IBM's code page, not Windows'; and files called EUC-KR often use the Windows superset. */
    private static final Set<String> KOREAN = Set.of("cp949", "ms949", "euc-kr", "euckr", "windows-949", "uhc");

    /** What ICU may choose from, best first in a tie. It tells single-byte encodings apart by guessing the language. */
    private static final List<String> CANDIDATES =
            List.of("UTF-8", "EUC-KR", "GB18030", "Big5", "EUC-JP", "Shift_JIS", "UTF-16LE", "UTF-16BE");

    /** ICU gives any bytes at all a little credit as UTF-16. */
    private static final int UTF_16_CONFIDENCE = 50;

    private Encodings() {}

    /** The encoding that people mean by a name. */
    public static Charset forName(String name) {
        try {
            return Charset.forName(KOREAN.contains(name.toLowerCase(Locale.ROOT)) ? "x-windows-949" : name);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("unknown encoding " + name + "; try utf-8, utf-16, cp949 or windows-1252");
        }
    }

    /** UTF-16 or CP949 if ICU finds one of them likeliest, else UTF-8, whose strict decoder refuses all others. */
    static Charset detect(byte[] head) {
        return Arrays.stream(new CharsetDetector().setText(head).detectAll())
                .filter(match -> CANDIDATES.contains(match.getName()))
                .filter(match -> !match.getName().startsWith("UTF-16") || match.getConfidence() >= UTF_16_CONFIDENCE)
                .max(Comparator.comparingInt(CharsetMatch::getConfidence)
                        .thenComparingInt(match -> -CANDIDATES.indexOf(match.getName())))
                .map(CharsetMatch::getName)
                .filter(name -> name.startsWith("UTF") || name.equals("EUC-KR"))
                .map(Encodings::forName)
                .orElse(UTF_8);
    }
}
