package org.jeoul.experiments.verify;

import java.util.List;
import org.jeoul.similarity.compare.Diagnosis;
import org.jspecify.annotations.Nullable;

/**
 * What became of one figure of a worked example.
 *
 * @param line where the example states it
 * @param subject such as {@code weight of apple in d1}
 * @param diagnosis null unless the figure is a formula's value
 * @param remarks the diagnosis, and whatever else explains a mismatch, as lines of text
 */
public record Finding(
        long line,
        String subject,
        String printed,
        String computed,
        Status status,
        @Nullable Diagnosis diagnosis,
        List<String> remarks) {
    /** The figure against the truth, and against what the example expected of it. */
    public enum Status {
        /** Right, to its printed digits. */
        CONFIRMED,
        /** Wrong, as the example says. */
        MISPRINT,
        /** Wrong though not marked so, or marked so though right. */
        FAILED;

        static Status of(boolean right, boolean marked) {
            return right == marked ? FAILED : right ? CONFIRMED : MISPRINT;
        }
    }
}
