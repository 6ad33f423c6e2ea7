package org.jeoul.korean;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** All that a word's analysis depends on besides the word. The id keeps different rules apart in the cache. */
record Rules(long id, UserDictionary userDictionary, Stops stops, Punctuation punctuation) {
    private static final AtomicLong IDS = new AtomicLong();
    private static final Rules DEFAULT = new Rules(0, UserDictionary.EMPTY, new Stops(List.of(), List.of()));

    private Rules(long id, UserDictionary userDictionary, Stops stops) {
        this(id, userDictionary, stops, new Punctuation(userDictionary.otherCharacters()));
    }

    static Rules of(List<RuleFile> userDictionaries, List<RuleFile> stopTags, List<RuleFile> stopWords) {
        if (userDictionaries.isEmpty() && stopTags.isEmpty() && stopWords.isEmpty()) {
            return DEFAULT;
        }
        return new Rules(IDS.incrementAndGet(), new UserDictionary(userDictionaries), new Stops(stopTags, stopWords));
    }
}
