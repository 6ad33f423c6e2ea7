package org.jeoul.similarity.compare;

import static java.lang.Math.log;
import static java.lang.Math.log10;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.Term;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.compare.Diagnosis.Verdict;
import org.jeoul.similarity.compare.IndexCounts.QueryTerm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Most figures are for apple in the first document: f = 3, L = 109, A = 21, n = 3, N = 7. */
class DiagnosisTest {
    private static final double IDF = log(1 + 4.5 / 3.5);
    private static final double BM25 = bm25(3, 1.2, 0.25 + 0.75 * 109 / 21);
    private static final double TFIDF = 3.0 / 109 * log10(7.0 / 3);

    private static double bm25(double f, double k1, double lengthFactor) {
        return IDF * f * (k1 + 1) / (f + k1 * lengthFactor);
    }

    private static Figure figure(String printed, double actual, int doc, String term) throws IOException {
        try (DirectoryReader reader = Fruit.open()) {
            Counts counts = new IndexCounts(reader, doc).of(doc, List.of(new QueryTerm(new Term("text", term), 1, 1)));
            return new Figure("score", PrintedNumber.parse(printed), actual, counts);
        }
    }

    private static Diagnosis diagnose(String model, String printed) throws IOException {
        Figure figure = figure(printed, model.equals("bm25") ? BM25 : TFIDF, 0, "apple");
        return Diagnosis.of(Models.parse(model), List.of(figure)).get(0);
    }

    private static String print(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    static Stream<Arguments> slips() {
        double b = 0.25 + 0.75 * 109 / 21;
        return Stream.of(
                arguments("tfidf", 3.0 / 109 * log(7.0 / 3), "[log base e, not 10]"),
                arguments("tfidf", 3.0 / 102 * log10(7.0 / 3), "[tf = f / max_f (max), not f / L (relative)]"),
                arguments("tfidf", 3.0 / 109 * 7 / 3, "[idf = N / n, not log(N / n) (plain)]"),
                arguments(
                        "tfidf",
                        3.0 / 109 * log10(7.0 / 8),
                        "[a negative score kept as it is, n = 8 (occurrences in all documents), not 3]"),
                arguments("tfidf", 3.0 / 109 * log10(1000.0 / 3), "[N = 1000, not 7]"),
                arguments("tfidf", 3.0 / 109 * 0.37, "[the idf rounded to 2 decimals first]"),
                arguments("tfidf", TFIDF * 10, "[the decimal point is one place too far right]"),
                arguments("tfidf", BM25, "[the formula of the model bm25]"),
                arguments("bm25", BM25 / 2.2, "[the factor k1 + 1 is missing, as in Lucene's BM25]"),
                arguments("bm25", bm25(3, 1.2, 0.25 + 0.75 * 104 / 21), "[L = 104 (Lucene's rounded length), not 109]"),
                arguments("bm25", bm25(3, 1.2, 0.25 + 0.75 * 131 / 21), "[L = 131, not 109]"),
                arguments(
                        "bm25", bm25(3, 1.2, 0.25 + 0.75 * 21 / 109), "[B = 1 - b + b * A / L, not 1 - b + b * L / A]"),
                arguments("bm25", bm25(3, 1.7, b), "[k1 = 1.7, not 1.2]"),
                arguments("bm25", bm25(3, 0.9, 0.6 + 0.4 * 109 / 21), "[k1 = 0.9, not 1.2, b = 0.4, not 0.75]"),
                arguments("bm25", bm25(3, 2, 1) / log(10), "[log base 10, not e, k1 = 2, not 1.2, b = 0, not 0.75]"));
    }

    @ParameterizedTest
    @MethodSource("slips")
    void namesTheSlip(String model, double value, String causes) throws IOException {
        Diagnosis diagnosis = diagnose(model, print(value, 7));
        assertEquals(Verdict.EXPLAINED, diagnosis.verdict(), diagnosis.toString());
        assertEquals(causes, diagnosis.causes().toString());
    }

    static Stream<Arguments> textbookFormulas() {
        double[] idfs = {log(7.0 / 3), log(7.0 / 3) / log(2), log10(7.0 / 3), log(7.0 / 3) + 1, log(7.0 / 4)};
        return Stream.of("bm25", "tfidf").flatMap(model -> Arrays.stream(idfs).mapToObj(idf -> arguments(model, idf)));
    }

    @ParameterizedTest
    @MethodSource("textbookFormulas")
    void blamesNoLibraryForATextbookIdf(String model, double idf) throws IOException {
        Counts counts = figure("1", 1, 0, "apple").counts();
        boolean bm25 = model.equals("bm25");
        for (Figure figure : List.of(
                new Figure("idf", PrintedNumber.parse(print(idf, 6)), bm25 ? IDF : log10(7.0 / 3), counts),
                new Figure("score", PrintedNumber.parse(print(3 * idf, 6)), bm25 ? BM25 : TFIDF, counts))) {
            Diagnosis diagnosis =
                    Diagnosis.of(Models.parse(model), List.of(figure)).get(0);
            assertEquals(figure.isRight() ? Verdict.RIGHT : Verdict.EXPLAINED, diagnosis.verdict(), "" + diagnosis);
            assertFalse(diagnosis.toString().matches("(?s).*(sklearn|gensim|formula of the model).*"), "" + diagnosis);
        }
    }

    @Test
    void namesALibraryForItsOwnFormula() throws IOException {
        assertEquals(
                "[the formula of the model sklearn:norm=none]",
                diagnose("tfidf", print(3 * (log(8.0 / 4) + 1), 6)).causes().toString());
    }

    @Test
    void namesSlipsInCopying() throws IOException {
        assertEquals("0.6844543", print(BM25, 7));
        assertEquals(
                "[digits cut off, not rounded]",
                diagnose("bm25", "0.6844").causes().toString());
        assertEquals(
                "[a digit miscopied from the true value]",
                diagnose("bm25", "0.648454").causes().toString());
    }

    @Test
    void admitsThatNothingFitsOrThatTooMuchDoes() throws IOException {
        Diagnosis nothing = diagnose("bm25", "0.9173529");
        assertEquals(Verdict.UNEXPLAINED, nothing.verdict());
        assertTrue(nothing.lines().get(0).startsWith("No known formula gives it"), nothing.toString());
        assertEquals(Verdict.UNCERTAIN, diagnose("bm25", "0.9").verdict());
    }

    @Test
    void seldomFindsACauseForARandomNumber() throws IOException {
        Random random = new Random(4);
        int explained = 0;
        for (int i = 0; i < 40; i++) {
            Diagnosis diagnosis = diagnose("bm25", print(0.2 + 1.5 * random.nextDouble(), 2 + i % 2));
            explained += diagnosis.verdict() == Verdict.EXPLAINED ? 1 : 0;
        }
        assertTrue(explained <= 6, explained + " of 40");
    }

    @Test
    void shortFiguresThatAgreeNameACauseThatNoneCouldAlone() throws IOException {
        // Each is a document and its f. They are printed with a sublinear tf and natural logs.
        double[][] counts = {{1, 4}, {2, 1}, {0, 3}};
        List<Figure> figures = new ArrayList<>();
        for (double[] count : counts) {
            double printed = (1 + log(count[1])) * log(7.0 / 3);
            figures.add(figure(print(printed, 2), count[1] * log10(7.0 / 3), (int) count[0], "apple"));
        }
        assertNotEquals(
                Verdict.EXPLAINED,
                Diagnosis.of(Models.parse("tfidf:tf=raw"), figures.subList(0, 1))
                        .get(0)
                        .verdict());
        Diagnosis together = Diagnosis.of(Models.parse("tfidf:tf=raw"), figures).get(0);
        assertEquals(Verdict.EXPLAINED, together.verdict());
        assertEquals(
                "[log base e, not 10, tf = 1 + log(f) (sublinear), not f (raw)]",
                together.causes().toString());
    }
}
