package org.jeoul.similarity;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** gensim's {@code TfidfModel}, chosen by its three SMART letters. */
final class GensimPreset extends Model {
    private static final Pattern LETTERS = Pattern.compile("[ntladbL][nxftp][nxc]");
    private static final String ALLOWED =
            "three letters: a tf of n, t, l, a, d, b or L; an idf of n, x, f, t or p; a norm of n, x or c";

    private final TfIdfWeighting.Scheme scheme;

    GensimPreset(Options options) {
        super(options);
        String letters = options.value(
                "smartirs", "nfc", ALLOWED, text -> LETTERS.matcher(text).matches() ? text : null);
        Tf tf = switch (letters.charAt(0)) {
            case 'l' -> Tf.SUBLINEAR;
            case 'a' -> Tf.AUGMENTED;
            case 'd' -> Tf.DOUBLE_LOG;
            case 'b' -> Tf.BINARY;
            case 'L' -> Tf.LOG_AVERAGE;
            default -> Tf.RAW;
        };
        Idf idf = switch (letters.charAt(1)) {
            case 'f' -> Idf.PLAIN;
            case 't' -> Idf.N_PLUS_ONE;
            case 'p' -> Idf.PROBABILISTIC;
            default -> Idf.NONE;
        };
        VectorNorm norm = letters.charAt(2) == 'c' ? VectorNorm.L2 : VectorNorm.NONE;
        this.scheme = new TfIdfWeighting.Scheme(tf, idf, LogBase.TWO, norm);
    }

    @Override
    @Nullable
    String unmetNeed() {
        return scheme.unmetNeed();
    }

    @Override
    public Weighting weighting(FieldStatistics statistics) {
        return new TfIdfWeighting(scheme, Population.all(statistics), TfIdfWeighting.TermFilter.ALL);
    }
}
