package org.jeoul.korean.rules;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jeoul.korean.dictionary.Hanja;
import org.jeoul.korean.text.Folded;
import org.jeoul.korean.text.Punctuation;

/** All that a word's analysis depends on besides the word. The id keeps different rules apart in the cache. */
public record Rules(long id, UserDictionary userDictionary, Stops stops, Punctuation punctuation) {
    /** A longer run of characters without a space is cut. Offsets within a word then take one byte. */
    public static final int MAX_WORD_LENGTH = 255;

    private static final AtomicLong IDS = new AtomicLong();
    private static final Rules DEFAULT = new Rules(0, new UserDictionary(List.of()), new Stops(List.of(), List.of()));

    private Rules(long id, UserDictionary userDictionary, Stops stops) {
        this(id, userDictionary, stops, new Punctuation(userDictionary.otherCharacters()));
    }

    public static Rules of(List<RuleFile> userDictionaries, List<RuleFile> stopTags, List<RuleFile> stopWords) {
        if (userDictionaries.isEmpty() && stopTags.isEmpty() && stopWords.isEmpty()) {
            return DEFAULT;
        }
        return new Rules(IDS.incrementAndGet(), new UserDictionary(userDictionaries), new Stops(stopTags, stopWords));
    }

    /** An entry of a list, spelled as the text is by the time that it is looked up. */
    static String asInText(String entry) {
        return Hanja.read(Folded.of(entry).text());
    }
}
