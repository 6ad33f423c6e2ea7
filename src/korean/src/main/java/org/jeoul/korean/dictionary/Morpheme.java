package org.jeoul.korean.dictionary;

/** A term, its part of speech, and where it stands in its folded word. */
public record Morpheme(String term, Tag tag, int start, int end) {
    /** The characters that it takes as written. */
    public int length() {
        return end - start;
    }

    public boolean overlaps(Morpheme other) {
        return start < other.end && other.start < end;
    }
}
