package org.jeoul.korean;

import java.io.IOException;
import java.text.Normalizer;
import java.util.Random;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.highlight.Highlighter;
import org.apache.lucene.search.highlight.QueryScorer;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;

/** Lucene's own checks of offsets, positions, reuse and threads. */
public class TokenStreamContractTest extends BaseTokenStreamTestCase {
    public void testRandomText() throws IOException {
        try (KoreanSearchAnalyzer analyzer = new KoreanSearchAnalyzer()) {
            for (Evidence evidence : Evidence.values()) {
                checkRandomData(random(), analyzer.analyzer(evidence), 150);
                checkRandomData(random(), analyzer.analyzer(evidence), 3, 5000);
                checkKorean(analyzer.analyzer(evidence));
            }
        }
    }

    /** Lucene 9 does not tell the ending 는 that precedes such a noun from the others. */
    public void testDependentNounOnEitherLucene() throws IOException {
        try (KoreanSearchAnalyzer analyzer = new KoreanSearchAnalyzer()) {
            assertAnalyzesTo(analyzer, "연장할 수", new String[] {"연장", "수"}, new String[] {"NNG", "NNB"});
        }
    }

    public void testRandomTextWithLists() throws IOException {
        try (KoreanSearchAnalyzer analyzer = KoreanSearchAnalyzer.builder()
                .userDictionary("전세\nC#\n에어팟 에어 팟\n(주)", "u")
                .stopWords("3, 보호법, 안", "w")
                .synonyms("휴대폰, 핸드폰, 손 전화 기계\n보고 => 리포트", "s")
                .build()) {
            checkKorean(analyzer);
            checkKorean(analyzer.analyzer(Evidence.BIGRAMS));
        }
    }

    private static void checkKorean(Analyzer analyzer) throws IOException {
        Random random = new Random(random().nextLong());
        for (int i = 0; i < 150; i++) {
            String text = RandomKorean.text(random, i % 30 == 0 ? 400 : 12);
            text = i % 60 == 0 ? text.replaceAll("\\s", "") : text;
            checkAnalysisConsistency(random, analyzer, random.nextBoolean(), text);
        }
    }

    public void testOffsetsTagsAndPositions() throws IOException {
        try (Analyzer analyzer = new KoreanSearchAnalyzer()) {
            assertAnalyzesTo(
                    analyzer,
                    "(계약서)를 보고 1,000원",
                    new String[] {"계약", "서", "보고", "보", "1000", "원"},
                    new int[] {1, 3, 7, 7, 10, 15},
                    new int[] {3, 4, 9, 9, 15, 16},
                    new String[] {"NNG", "NNG", "NNG", "VV", "SN", "NNBC"},
                    new int[] {1, 1, 1, 0, 1, 1});
        }
    }

    public void testHighlightsPointIntoDecomposedText() throws Exception {
        try (KoreanSearchAnalyzer analyzer = new KoreanSearchAnalyzer()) {
            Highlighter highlighter = new Highlighter(new QueryScorer(analyzer.query("f", "보증금"), "f"));
            String text = Normalizer.normalize("임대차 보증금을 냈다", Normalizer.Form.NFD);
            String marked = highlighter.getBestFragment(analyzer, "f", text).replace("</B><B>", "");
            assertEquals("임대차 <B>보증금</B>을 냈다", Normalizer.normalize(marked, Normalizer.Form.NFC));
        }
    }
}
