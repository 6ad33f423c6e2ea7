package org.jeoul.similarity;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;
import org.apache.lucene.util.BytesRef;

/** The token stream's contract. The terms themselves are compared with scikit-learn's in the peers' tests. */
public class SklearnAnalyzerTest extends BaseTokenStreamTestCase {
    public void testOffsetsPointIntoTheOriginalText() throws IOException {
        try (Analyzer analyzer = new SklearnAnalyzer()) {
            assertAnalyzesTo(
                    analyzer,
                    "A 배 사과, DİYARBAKIR x²",
                    new String[] {"사과", "di", "yarbakir", "x²"},
                    new int[] {4, 8, 10, 19},
                    new int[] {6, 10, 18, 21});
        }
    }

    public void testEachGramHasItsOwnPosition() throws IOException {
        try (Analyzer analyzer = new SklearnAnalyzer(1, 3)) {
            assertAnalyzesTo(
                    analyzer,
                    "aa b cc, dd",
                    new String[] {"aa", "aa cc", "aa cc dd", "cc", "cc dd", "dd"},
                    new int[] {0, 0, 0, 5, 5, 9},
                    new int[] {2, 7, 11, 7, 11, 11},
                    new int[] {1, 1, 1, 1, 1, 1});
        }
    }

    public void testOverlongTermsFitAnIndexAndStayDistinct() throws IOException {
        String stem = "가".repeat(11_000);
        List<String> terms = new ArrayList<>();
        try (Analyzer analyzer = new SklearnAnalyzer();
                TokenStream stream = analyzer.tokenStream("text", stem + "a " + stem + "b " + stem + "A")) {
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                assertTrue(new BytesRef(term).length <= IndexWriter.MAX_TERM_LENGTH);
                terms.add(term.toString());
            }
            stream.end();
        }
        assertEquals(3, terms.size());
        assertNotEquals(terms.get(0), terms.get(1));
        assertEquals(terms.get(0), terms.get(2));
    }

    public void testIllegalRange() {
        expectThrows(IllegalArgumentException.class, () -> new SklearnAnalyzer(0, 1));
        expectThrows(IllegalArgumentException.class, () -> new SklearnAnalyzer(2, 1));
    }

    public void testRandomText() throws IOException {
        int minWords = 1 + random().nextInt(2);
        try (Analyzer analyzer = new SklearnAnalyzer(minWords, minWords + random().nextInt(3))) {
            checkRandomData(random(), analyzer, 100, 200, false, false);
        }
    }
}
