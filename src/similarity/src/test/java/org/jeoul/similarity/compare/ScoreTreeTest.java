package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.Fruit.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.search.similarities.Similarity;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.compare.Cause.Kind;
import org.jeoul.similarity.compare.Diagnosis.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreTreeTest {
    private static List<Kind> kinds(List<Cause> causes) {
        return causes.stream().map(Cause::kind).toList();
    }

    @Test
    void findsStockLucenesValuesUnderOurSymbols() throws IOException {
        ScoreTree tree = ScoreTree.of(Fruit.explain(new BM25Similarity(), term("apple"), 0));
        assertEquals(List.of("text:apple"), tree.terms());
        // ln(1 + 4.5/3.5) and 3/(3 + 1.2 * (0.25 + 0.75 * 104/21))
        for (String figure : List.of("f=3", "n=3", "N=7", "L=104", "A=21", "idf=0.8267", "tf=0.3867", "B=3.9643")) {
            String[] parts = figure.split("=", -1);
            assertEquals(Verdict.RIGHT, tree.check("apple", parts[0], parts[1]).verdict(), figure);
        }
        assertEquals(
                List.of("L = 104 in text is Lucene's rounded length: the true one is up to 111"),
                tree.roundedLengths());
        assertThrows(IllegalArgumentException.class, () -> tree.check("pear", "idf", "1"));
        assertThrows(IllegalArgumentException.class, () -> tree.check("apple", "idfs", "1"));
    }

    @Test
    void diagnosesFromATreeAlone() throws IOException {
        Query query = new DisjunctionMaxQuery(List.of(new PhraseQuery("text", "red", "apple"), term("pear")), 0.3f);
        ScoreTree tree = ScoreTree.of(Fruit.explain(new BM25Similarity(), query, 0));
        Diagnosis diagnosis = tree.checkScore(String.format(Locale.ROOT, "%.5f", tree.score() * 2.2));
        assertEquals(List.of(Kind.K1_PLUS_ONE), kinds(diagnosis.causes()));

        ScoreTree classic = ScoreTree.of(Fruit.explain(new ClassicSimilarity(), term("apple"), 1));
        // log10(8/4) + 1
        assertEquals(
                "log base 10, not e",
                classic.check("apple", "idf", "1.30103").causes().get(0).description());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bm25",
                "bm25:k1=0.9,b=0.4,idf=atire,variant=plus",
                "tfidf:tf=sqrt,log=2",
                "tfidf:tf=sublinear,idf=none,log=e",
                "sklearn:norm=none",
                "lucene-bm25:b=0.3",
                "elasticsearch-bm25",
                "elasticsearch-bm25:k1=2",
                "lucene-classic"
            })
    void recognisesTheModelEvenWhereEveryTfIsOne(String text) throws IOException {
        Model model = Models.parse(text);
        assertEquals(
                model,
                ScoreTree.of(Fruit.explain(model, term("pear"), 0)).model().orElseThrow());
    }

    @Test
    void tellsElasticsearchsFactorFromAUsersBoost() throws IOException {
        Query boosted = new BoostQuery(term("pear"), 3);
        for (String text : List.of("lucene-bm25", "elasticsearch-bm25")) {
            Model model = Models.parse(text);
            assertEquals(
                    model,
                    ScoreTree.of(Fruit.explain(model, boosted, 0)).model().orElseThrow());
        }
    }

    /** An engine's tree, which does not name its similarity. Elasticsearch's is this with each boost times k1 + 1. */
    private static Explanation engine(float k1, float... boosts) throws IOException {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        for (int i = 0; i < boosts.length; i++) {
            query.add(new BoostQuery(term(List.of("pear", "apple").get(i)), boosts[i]), Occur.SHOULD);
        }
        return Fruit.explain(new BM25Similarity(k1, 0.75f) {}, query.build(), 1);
    }

    @ParameterizedTest
    @ValueSource(floats = {1.2f, 0.9f, 1.5f, 2f})
    void neverTakesOneEnginesBoostForTheOthers(float k1) throws IOException {
        for (float boost : new float[] {1, 2, 3, 5, 7, 10, 15, 100, 0.25f, 1.5f, 2.5f, 1 / 7f}) {
            List<Model> elasticsearch =
                    ScoreTree.of(engine(k1, boost * (k1 + 1))).models();
            assertTrue(elasticsearch.toString().contains("elasticsearch-bm25"), boost + ": " + elasticsearch);
            // A boost of just k1 + 1 is far more often the engine's than a person's.
            List<Model> lucene = ScoreTree.of(engine(k1, boost)).models();
            assertTrue(boost == k1 + 1 || lucene.toString().contains("lucene-bm25"), boost + ": " + lucene);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {11, 22, 5.5f, 1.1f, 0.8333333f})
    void saysWhenABoostMayBeEitherEngines(float boost) throws IOException {
        ScoreTree tree = ScoreTree.of(engine(1.2f, boost));
        assertEquals("[lucene-bm25, elasticsearch-bm25]", tree.models().toString());
        assertTrue(tree.model().isEmpty());
        assertTrue(tree.scoreUnder(Models.parse("bm25")).isEmpty());
        assertTrue(tree.boostRemark().orElseThrow().startsWith("the tree cannot tell"));
    }

    @Test
    void anotherTermOrTheSimilaritysNameSettlesABoost() throws IOException {
        assertEquals(
                "[elasticsearch-bm25]",
                ScoreTree.of(engine(1.2f, 11, 2.2f)).models().toString());
        assertEquals("[lucene-bm25]", ScoreTree.of(engine(1.2f, 11, 1)).models().toString());
        assertEquals(
                "[lucene-bm25]", ScoreTree.of(engine(1.2f, 2.2f, 3)).models().toString());
        Explanation stock = Fruit.explain(new BM25Similarity(), new BoostQuery(term("pear"), 11), 1);
        assertEquals("[lucene-bm25]", ScoreTree.of(stock).models().toString());
    }

    @Test
    void aComparisonReadsADoubtfulBoostAsTheOtherSideSuggests() throws IOException {
        Explanation ours = Fruit.explain(Models.parse("bm25:b=0.5"), new BoostQuery(term("pear"), 5), 1);
        assertEquals(
                "[b = 0.75, not 0.5]",
                Comparison.of(ours, engine(1.2f, 11)).causes().toString());
        ours = Fruit.explain(Models.parse("bm25"), new BoostQuery(term("pear"), 11), 1);
        assertEquals(
                List.of(Kind.K1_PLUS_ONE),
                kinds(Comparison.of(ours, engine(1.2f, 11)).causes()));
    }

    private static Comparison compare(Similarity left, Similarity right, int doc) throws IOException {
        return Comparison.of(Fruit.explain(left, term("apple"), doc), Fruit.explain(right, term("apple"), doc));
    }

    @Test
    void namesWhatDiffersBetweenTwoTrees() throws IOException {
        Similarity exact = Models.parse("bm25").withWideNorms();
        Comparison stock = compare(exact, new BM25Similarity(), 0);
        assertEquals(List.of(Kind.K1_PLUS_ONE, Kind.ROUNDED_LENGTH), kinds(stock.causes()));
        assertTrue(stock.rows().contains(new Comparison.Row("apple", "L", 109, 104)), stock.toString());

        Comparison elasticsearch = compare(exact, Models.parse("elasticsearch-bm25"), 1);
        assertTrue(elasticsearch.scoresAgree());
        assertEquals(List.of(), elasticsearch.causes());

        Comparison variants = compare(Models.parse("tfidf"), Models.parse("tfidf:tf=raw,log=e"), 1);
        assertEquals(
                "[tf = f (raw), not f / L (relative), log base e, not 10]",
                variants.causes().toString());
        assertEquals(
                "[k1 = 2, not 1.2]",
                compare(exact, Models.parse("bm25:k1=2"), 1).causes().toString());
    }

    @Test
    void namesOtherCountsAndOtherTerms() throws IOException {
        Explanation first = Fruit.explain(new BM25Similarity(), term("apple"), 1);
        Explanation second = Fruit.explain(new BM25Similarity(), term("apple"), 2);
        assertEquals(
                "[f = 1 for apple, not 4, L = 6, not 11]",
                Comparison.of(first, second).causes().toString());
        Explanation pear = Fruit.explain(new BM25Similarity(), term("pear"), 1);
        assertEquals(
                "[scores for pear, no scores for apple]",
                Comparison.of(first, pear).causes().toString());
    }
}
