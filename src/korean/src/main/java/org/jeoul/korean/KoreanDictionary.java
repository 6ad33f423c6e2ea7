package org.jeoul.korean;

import com.ibm.icu.lang.UCharacter;
import java.util.HexFormat;
import java.util.Set;
import java.util.stream.Collectors;
import org.jeoul.korean.dictionary.Dictionary;
import org.jeoul.korean.dictionary.Tag;

/** What Nori's dictionary says of a term, on Lucene 9.12 and 10 alike. */
public final class KoreanDictionary {
    private KoreanDictionary() {}

    /**
     * The parts of speech that a term can have, as the token types of {@link KoreanSearchAnalyzer}: 차 is a noun and the
     * stem of a verb. Empty for an unknown word, and for an inflected form such as 갔.
     */
    public static Set<String> tags(String term) {
        return Dictionary.tags(term).stream().map(Tag::name).collect(Collectors.toUnmodifiableSet());
    }

    /**
     * Names the data that Korean tokens depend on: Nori's dictionary and ICU's version of Unicode. Keep it with an index,
     * and reindex when it differs.
     */
    public static String fingerprint() {
        return HexFormat.of().toHexDigits(Dictionary.fingerprint()) + "-"
                + UCharacter.getUnicodeVersion().getMajor();
    }
}
