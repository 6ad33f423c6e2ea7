package org.jeoul.korean;

/** A term, its part of speech, and where it stands in its folded word. */
record Morpheme(String term, Tag tag, int start, int end) {}
