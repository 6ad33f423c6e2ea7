package org.jeoul.experiments.corpus;

import org.jeoul.experiments.io.BadInputException;

/**
 * How text is cut into passages.
 *
 * @param length the most characters in a passage
 * @param overlap the most characters that it repeats from the one before
 */
public record PassageSize(int length, int overlap) {
    public static final PassageSize DEFAULT = of(1000);

    public PassageSize {
        if (length < 2) {
            throw new BadInputException("a passage needs a size of at least 2, not " + length).fixedBy("passage-size");
        }
        // Beyond half, the number of passages grows out of all proportion to the text.
        if (overlap < 0 || overlap > length / 2) {
            throw new BadInputException(
                            "the overlap must be from 0 to " + length / 2 + ", half a passage, not " + overlap)
                    .fixedBy("passage-overlap");
        }
    }

    /** Passages that overlap by up to a fifth. */
    public static PassageSize of(int length) {
        return new PassageSize(length, length / 5);
    }
}
