package org.jeoul.similarity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelsTest {
    @Test
    void constructorsAndTextAgree() {
        assertEquals(new OkapiBM25Similarity(1.2f, 0.75f), Models.parse("bm25:k1=1.2,b=0.75"));
        assertEquals(new OkapiBM25Similarity(0.9, 0.4), Models.parse(" BM25 : b = .40 , K1=9e-1"));
        assertEquals(
                new ClassicTfIdfSimilarity(Tf.RAW, Idf.DF_PLUS_ONE, LogBase.E),
                Models.parse("tfidf:tf=raw,idf=df-plus-one,log=e"));
        assertEquals(SklearnTfIdfSimilarity.unnormalized(), Models.parse("sklearn:norm=None,use_idf=True"));
        assertEquals("bm25:k1=0.9,b=0.4", new OkapiBM25Similarity(0.9f, 0.4f).toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    bm26                      | must be one of bm25, tfidf, sklearn, lucene-bm25
                    bm25:k2=1                 | k1, b, idf, variant, k3
                    bm25:k1=-1                | must be a number from 0 to 1000000
                    bm25:k1=NaN               | must be a number from 0 to 1000000
                    bm25:k1=1e999             | must be a number from 0 to 1000000
                    bm25:b=1.5                | must be a number from 0 to 1
                    bm25:b=0,75               | must be key=value
                    bm25:b=1,b=0              | given twice
                    bm25:delta=1              | needs variant=l or variant=plus
                    bm25:fb_docs=3            | needs rm3=true
                    bm25:rm3=true,fb_docs=1.5 | must be a whole number from 1 to 1000
                    tfidf:log=3               | must be one of 10, e, 2
                    sklearn:min_df=1.5        | decimal share from 0.0 to 1.0
                    sklearn:min_df=3,max_df=2 | must not exceed max_df
                    gensim:smartirs=nfu       | a norm of n, x or c
                    """)
    void refusalSaysWhatIsAllowed(String text, String expected) {
        String message = assertThrows(IllegalArgumentException.class, () -> Models.parse(text))
                .getMessage();
        assertTrue(message.contains(expected), message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sklearn",
                "sklearn:norm=none,max_features=9",
                "tfidf:tf=max",
                "tfidf:norm=l1",
                "bm25:k3=8",
                "bm25:rm3=true",
                "bm25s:method=bm25+",
                "rank-bm25",
                "gensim"
            })
    void plainSearcherRefusesWhatItCannotCompute(String text) {
        CollectionStatistics field = new CollectionStatistics("f", 3, 3, 19, 11);
        TermStatistics term = new TermStatistics(new BytesRef("t"), 2, 4);
        String message = assertThrows(
                        IllegalStateException.class, () -> Models.parse(text).scorer(1, field, term))
                .getMessage();
        assertTrue(message.contains("ExactSearcher"), message);
    }

    @Test
    void anyTextIsAModelOrAClearRefusal() {
        List<String> pieces =
                List.of(":", ",", "=", " ", "k1", "b", "k3", "norm", "min_df", "none", "1", ".", "e", "-", "9", "한");
        Random random = new Random(7);
        int models = 0;
        for (int i = 0; i < 20_000; i++) {
            StringBuilder text = new StringBuilder(
                    Models.names().get(random.nextInt(3)) + ":" + pieces.get(4 + random.nextInt(5)) + "=");
            random.ints(random.nextInt(5), 0, pieces.size()).forEach(piece -> text.append(pieces.get(piece)));
            try {
                Model model = Models.parse(text.toString());
                assertEquals(model, Models.parse(model.toString()));
                models++;
            } catch (IllegalArgumentException e) {
                assertTrue(e.getMessage().matches(".*(must|twice).*"), e.getMessage());
            }
        }
        assertTrue(models > 100, "only " + models + " texts were models");
    }

    @Test
    void bLongFollowsTheLettersOfTheQuery() {
        Model model = Models.parse("bm25:k1=0.9,b=0.7,b_long=1");
        assertEquals("bm25:k1=0.9,b=0.7", model.forQuery("가a, ".repeat(25)).toString());
        assertEquals("bm25:k1=0.9,b=1", model.forQuery("가".repeat(51)).toString());
        assertEquals(
                "bm25:k1=2",
                Models.parse("bm25:k1_long=2").forQuery("가".repeat(51)).toString());
        assertEquals(Models.parse("bm25"), Models.parse("bm25").forQuery("가"));
    }
}
