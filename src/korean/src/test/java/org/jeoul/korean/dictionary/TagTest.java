package org.jeoul.korean.dictionary;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

class TagTest {
    @Test
    void aTagOfALaterNoriIsAWordThatIsKept() {
        assertEquals(Tag.NNG, Tag.ofNori("NNG"));
        assertEquals(Tag.UNKNOWN, Tag.ofNori("XYZ"));
        assertFalse(Tag.ofNori("XYZ").isGrammar());
    }
}
