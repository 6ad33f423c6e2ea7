package org.jeoul.engines;

import static org.jeoul.engines.Checks.assertRefused;
import static org.jeoul.engines.Checks.assertScores;
import static org.jeoul.engines.Checks.assertTop;
import static org.jeoul.engines.Json.jeoulMatch;
import static org.jeoul.engines.Json.json;
import static org.jeoul.engines.Json.match;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scores equal the published figures and the formula. */
interface SimilarityTests extends OnCluster {
    List<String> FIVE_WORDS = List.of(
            "apple apple apple banana banana cat dog dog",
            "banana cat cat dog dog dog elephant elephant",
            "apple cat elephant");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {type: 'jeoul_tfidf', tf: 'raw'}          | apple     | 0 | 0.5283
            {type: 'jeoul_tfidf', tf: 'raw'}          | elephant  | 1 | 0.3522
            {type: 'jeoul_tfidf', tf: 'raw'}          | cat       | 0 | 0.0000
            {type: 'jeoul_bm25'}                      | apple     | 2 | 0.598968
            {type: 'jeoul_bm25'}                      | cat       | 1 | 0.170953
            {type: 'jeoul_bm25'}                      | apple dog | 0 | 1.300871
            {type: 'jeoul_bm25', k1: 2, b: 0}         | apple     | 0 | 0.846007
            {type: 'jeoul', model: 'bm25:k1=2,b=0'}   | apple     | 2 | 0.470004
            """)
    default void fiveWordsInThreeDocuments(String similarity, String query, int id, BigDecimal printed)
            throws IOException {
        try (Index index = Index.withSimilarity(client(), similarity)) {
            index.addTexts(0, FIVE_WORDS);
            assertPrinted(printed.toString(), index.scores(match("text", query)).get(id));
        }
    }

    @Test
    default void keywordAndStopWord() throws IOException {
        try (Index index = Index.withSimilarity(client(), "{type: 'jeoul_tfidf', tf: 'raw'}")) {
            index.addTexts(0, List.of("AI AI AI 그리고 그리고 그리고 그리고 그리고", "AI 그리고", "그리고 사람"));
            assertPrinted("0.528", index.scores(match("text", "AI")).get(0));
            assertPrinted("0.000", index.scores(match("text", "그리고")).get(0));
            assertPrinted("0.477", index.scores(match("text", "사람")).get(2));
        }
    }

    @Test
    default void appleInThreeSentences() throws IOException {
        try (Index index = Index.create(client(), json("""
                {similarity: {default: {type: 'jeoul_tfidf'}, python: {type: 'jeoul_sklearn', norm: 'none'}}}
                """), json("""
                {text: {type: 'text', analyzer: 'jeoul_korean',
                        fields: {python: {type: 'text', analyzer: 'jeoul_sklearn', similarity: 'python'}}}}
                """))) {
            index.addTexts(0, List.of("사과가 맛있다. 사과가 빨갛다.", "사과는 과일이다.", "바나나는 길다."));
            assertPrinted("0.088", index.scores(match("text", "사과")).get(0));
            assertPrinted("1.693147", index.scores(match("text.python", "과일이다")).get(1));
        }
    }

    private static void assertPrinted(String printed, double score) {
        BigDecimal figure = new BigDecimal(printed);
        assertEquals(figure.doubleValue(), score, figure.ulp().doubleValue() / 2 + 1e-7);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    default void longKoreanDocumentsScoreByTheFormula(int shards) throws IOException {
        List<String> texts = new ArrayList<>(Texts.korean(60));
        texts.add("");
        NaiveScorer naive = NaiveScorer.of(texts, Texts::morphemes);
        try (Index index = Index.create(client(), json("""
                {number_of_shards: ?, similarity: {
                  default: {type: 'jeoul_bm25', k1: 0.9, b: 0.4},
                  textbook: {type: 'jeoul_tfidf'},
                  python: {type: 'jeoul_sklearn', norm: 'none'}}}
                """, shards), json("""
                {text: {type: 'text', analyzer: 'jeoul_korean', fields: {
                  textbook: {type: 'text', analyzer: 'jeoul_korean', similarity: 'textbook'},
                  python: {type: 'text', analyzer: 'jeoul_korean', similarity: 'python'}}}}
                """))) {
            index.addTexts(0, texts.subList(0, 25));
            index.addTexts(25, texts.subList(25, texts.size()));
            for (String question : Texts.QUESTIONS) {
                List<String> terms = Texts.morphemes(question);
                var byField = Map.of(
                        "text", naive.bm25(terms, 0.9, 0.4),
                        "text.textbook", naive.tfidf(terms),
                        "text.python", naive.sklearn(terms));
                for (var field : byField.entrySet()) {
                    assertScores(field.getValue(), index.scores(match(field.getKey(), question)));
                    assertScores(field.getValue(), index.scores(jeoulMatch(field.getKey(), question)));
                }
            }
        }
    }

    @Test
    default void pruningOnWideNormsKeepsTheBestHits() throws IOException {
        List<String> texts = Texts.words(4000, 300);
        NaiveScorer naive = NaiveScorer.ofWords(texts);
        try (Index index = Index.withSimilarity(client(), "{type: 'jeoul_bm25'}")) {
            index.addTexts(0, texts.subList(0, 1500));
            index.addTexts(1500, texts.subList(1500, texts.size()));
            index.merge();
            for (String query : List.of("w1", "w40", "w2 w3", "w1 w5 w20 w80 w300 w900")) {
                Map<Integer, Double> expected = naive.bm25(List.of(query.split(" ")));
                assertTop(expected, index.top(match("text", query), 10), 10);
                assertTop(expected, index.top(jeoulMatch("text", query), 10), 10);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {type: 'jeoul_bm25', b: 2}                  | illegal b value for bm25: '2', must be a number from 0 to 1
            {type: 'jeoul_bm25', k: 1}                  | unknown key for bm25: 'k'
            {type: 'jeoul_bm25', k1: [1, 2]}            | illegal k1 value
            {type: 'jeoul_bm25', rm3: true}             | rm3=true needs
            {type: 'jeoul_bm25', exact_lengths: 'yes'}  | illegal exact_lengths value
            {type: 'jeoul_tfidf', tf: 'max'}            | a similarity cannot compute model tfidf:tf=max
            {type: 'jeoul_sklearn'}                     | set norm to none
            {type: 'jeoul'}                             | needs a model
            {type: 'jeoul', model: 'bm25', k1: 2}       | unknown setting: 'k1'
            {type: 'jeoul', model: 'bm52'}              | unknown model: 'bm52'
            """)
    default void aWrongSimilarityIsRefusedAtCreation(String similarity, String cause) {
        assertRefused(cause, () -> Index.withSimilarity(client(), similarity));
    }
}
