package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.Definition.named;
import static org.jeoul.similarity.compare.Definition.spelled;

import java.util.List;
import org.jeoul.similarity.compare.Cause.Kind;

/** The definitions that models are made of, written from their published formulas and not from the scorers. */
final class Variants {
    static final Definition RAW = tf("f", "raw", "sublinear_tf=false");
    static final Definition RELATIVE = tf("f / L", "relative");
    static final Definition SUBLINEAR = tf("max(0, 1 + log(f))", "1 + log(f)", "sublinear", "sublinear_tf=true");
    static final Definition SQRT = tf("sqrt(f)", "sqrt");
    static final Definition BINARY = tf("1", "binary", "binary=true");
    static final Definition AUGMENTED = tf("0.5 + 0.5 * f / max_f", "augmented");
    static final Definition DOUBLE_LOG = tf("1 + log(1 + log(f))", "double-log");
    static final Definition LOG_AVERAGE = tf("(1 + log(f)) / (1 + log(mean_f))", "log-average");
    static final List<Definition> TFS = List.of(
            RAW,
            RELATIVE,
            SUBLINEAR,
            tf("log(1 + f)", "log1p"),
            tf("f / max_f", "max"),
            AUGMENTED,
            SQRT,
            BINARY,
            DOUBLE_LOG,
            LOG_AVERAGE);

    static final Definition OKAPI = spelled(Part.TF, "f * (k1 + 1) / (f + k1 * B)", "BM25", "variant=okapi");
    static final Definition UNSCALED = spelled(Part.TF, "f / (f + k1 * B)", "BM25 without k1 + 1");
    static final Definition BM25_L =
            spelled(Part.TF, "(k1 + 1) * (f / B + delta) / (k1 + f / B + delta)", "BM25L", "variant=l");
    static final Definition BM25_PLUS =
            spelled(Part.TF, "f * (k1 + 1) / (f + k1 * B) + delta", "BM25+", "variant=plus");
    static final Definition RANK_BM25_L =
            spelled(Part.TF, "f * (k1 + 1) * (f / B + delta) / (k1 + f / B + delta)", "rank_bm25's BM25L");
    static final List<Definition> SATURATIONS = List.of(OKAPI, UNSCALED, BM25_L, BM25_PLUS, RANK_BM25_L);

    static final Definition PLAIN = idf("log(N / n)", "plain", "idf=atire");
    static final Definition SHIFTED = idf("log(N / n) + 1", "shifted", "smooth_idf=false");
    static final Definition SMOOTH = idf("log((1 + N) / (1 + n)) + 1", "smooth", "smooth_idf=true");
    static final Definition PROBABILISTIC = idf("max(0, log((N - n) / n))", "probabilistic");
    static final Definition NO_IDF = idf("1", "none", "use_idf=false");
    static final Definition LUCENE = idf("log(1 + (N - n + 0.5) / (n + 0.5))", "lucene");
    static final Definition ROBERTSON = idf("log((N - n + 0.5) / (n + 0.5))", "robertson");
    static final Definition ROBERTSON_FLOORED = idf("max(0, log((N - n + 0.5) / (n + 0.5)))", "robertson-floored");
    static final Definition N_PLUS_ONE = idf("log((N + 1) / n)", "n-plus-one");
    static final List<Definition> IDFS = List.of(
            PLAIN,
            idf("log(N / (1 + n))", "df-plus-one"),
            idf("log(N / (1 + n)) + 1", "df-plus-one-shifted"),
            SHIFTED,
            SMOOTH,
            LUCENE,
            ROBERTSON,
            NO_IDF,
            PROBABILISTIC,
            ROBERTSON_FLOORED,
            N_PLUS_ONE);

    static final Definition BASE_E = named(Part.LOG_BASE, "exp(1)", "e", "log=e");
    static final Definition BASE_2 = named(Part.LOG_BASE, "2", "2", "log=2");
    static final List<Definition> BASES = List.of(BASE_E, named(Part.LOG_BASE, "10", "10", "log=10"), BASE_2);

    static final Definition NO_NORM = named(Part.NORM, "1", "unnormalised weights", "norm=none");
    static final Definition L1 = named(Part.NORM, "l1", "L1-normalised weights", "norm=l1");
    static final Definition L2 = named(Part.NORM, "l2", "L2-normalised weights", "norm=l2");
    static final Definition ROOT_OF_LENGTH = named(Part.NORM, "sqrt(L)", "weights divided by sqrt(L)");
    static final List<Definition> NORMS = List.of(NO_NORM, L2, L1, ROOT_OF_LENGTH);

    static final Definition REPEATS = named(Part.QUERY, "boost * repeats", "the sum over the query's tokens");
    static final Definition UNIT_QUERY = named(Part.QUERY, "boost * unit", "the query weighted like a document");

    static final Definition LENGTH_FACTOR = spelled(Part.LENGTH_FACTOR, "1 - b + b * L / A", "");
    static final Definition COUNT = named(Part.FREQUENCY, "count", "the term's count");
    static final Definition TRUE_LENGTH = named(Part.LENGTH, "length", "the true length");
    static final Definition ROUNDED_LENGTH =
            named(Part.LENGTH, "stored_length", "Lucene's rounded length").as(Kind.ROUNDED_LENGTH);

    /** N, n and A, each over the live documents with a token, over all live ones, and as Lucene counts. */
    static final List<Definition> WITH_FIELD = List.of(
            named(Part.DOCUMENTS, "filled", "documents with a token"),
            named(Part.DOC_FREQ, "holders", "documents that hold the term"),
            named(Part.MEAN_LENGTH, "mean", "the mean length"));

    static final List<Definition> WITH_EMPTY = List.of(
            named(Part.DOCUMENTS, "filled + empty", "empty documents too"),
            WITH_FIELD.get(1),
            named(Part.MEAN_LENGTH, "mean * filled / (filled + empty)", "the mean with empty documents"));

    static final List<Definition> WITH_DELETED = List.of(
            named(Part.DOCUMENTS, "stored_filled", "Lucene's count, which keeps deleted documents"),
            named(Part.DOC_FREQ, "stored_holders", "Lucene's count, which keeps deleted documents"),
            named(Part.MEAN_LENGTH, "stored_mean", "Lucene's mean, which keeps deleted documents"));

    static final Definition PRODUCT = named(Part.PRODUCT, "tf * idf", "tf * idf");
    static final Definition FLOORED = named(Part.SHARE, "max(0, q * weight)", "a negative score raised to 0");
    static final Definition PRESENT_TERMS = named(Part.ABSENT, "0", "a score for matching terms only");
    static final Definition ABSENT_TERMS = named(Part.ABSENT, "hit", "a score for terms that the document lacks");
    static final Definition FACTOR_IN_BOOST = named(Part.SHOWN_TF, "tf / (k1 + 1)", "k1 + 1 in the boost");

    private Variants() {}

    static Definition k3(String k3) {
        String formula = "boost * (" + k3 + " + 1) * repeats / (" + k3 + " + repeats)";
        return named(Part.QUERY, formula, "repeated query tokens saturating with k3 = " + k3, "k3=" + k3);
    }

    static Definition meanIdfFloor(String epsilon) {
        String robertson = ROBERTSON.formula.text();
        return named(
                Part.IDF,
                "max(0, " + robertson + ") + common * " + epsilon + " * mean_idf",
                "Robertson's, or " + epsilon + " of the mean idf where that is negative (rank_bm25)");
    }

    /** Returns the definition that a model option selects. */
    static Definition select(List<Definition> definitions, String option) {
        return definitions.stream()
                .filter(definition -> definition.options.contains(option))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the comparator does not know " + option));
    }

    private static Definition tf(String formula, String key) {
        return spelled(Part.TF, formula, key, "tf=" + key);
    }

    private static Definition tf(String formula, String key, String sklearnOption) {
        return tf(formula, formula, key, sklearnOption);
    }

    private static Definition tf(String formula, String shown, String key, String sklearnOption) {
        return named(Part.TF, formula, shown + " (" + key + ")", "tf=" + key, sklearnOption);
    }

    private static Definition idf(String formula, String key) {
        return spelled(Part.IDF, formula, key, "idf=" + key);
    }

    private static Definition idf(String formula, String key, String otherOption) {
        return spelled(Part.IDF, formula, key, "idf=" + key, otherOption);
    }
}
