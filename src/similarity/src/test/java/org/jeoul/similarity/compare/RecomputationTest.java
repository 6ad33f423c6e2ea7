package org.jeoul.similarity.compare;

import static org.apache.lucene.search.Explanation.match;
import static org.jeoul.similarity.compare.Fruit.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.SmallFloat;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.compare.Recomputation.Outcome;
import org.junit.jupiter.api.Test;

class RecomputationTest {
    private static final Query EVERY_KIND = new BooleanQuery.Builder()
            .add(new BoostQuery(term("apple"), 2.5f), Occur.MUST)
            .add(term("leaf"), Occur.FILTER)
            .add(new PhraseQuery(2, "text", "apple", "red"), Occur.SHOULD)
            .add(new DisjunctionMaxQuery(List.of(term("pear"), term("red")), 0.3f), Occur.SHOULD)
            .add(
                    new SynonymQuery.Builder("text")
                            .addTerm(new Term("text", "pear"))
                            .addTerm(new Term("text", "fig"))
                            .build(),
                    Occur.SHOULD)
            .build();

    @Test
    void confirmsStockTreesAndCatchesAnyComputedNodeThatIsChanged() throws IOException {
        for (Similarity similarity : List.of(new BM25Similarity(), new ClassicSimilarity(), Models.parse("bm25"))) {
            Explanation tree = Fruit.explain(similarity, EVERY_KIND, 0);
            Recomputation nodes = Recomputation.of(tree);
            assertTrue(nodes.holds() && nodes.find(Outcome.UNCHECKED).isEmpty(), nodes.toString());
            assertTrue(nodes.find(Outcome.AGREES).size() > 20, nodes.toString());
            for (Recomputation node : nodes.find(Outcome.AGREES)) {
                Recomputation changed = Recomputation.of(nudge(tree, node.node()));
                assertFalse(changed.holds(), node.toString());
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // one node of several equal ones
    private static Explanation nudge(Explanation node, Explanation target) {
        Number value = node == target ? (Number) (node.getValue().doubleValue() * 1.0001 + 1e-9) : node.getValue();
        List<Explanation> details = Arrays.stream(node.getDetails())
                .map(detail -> nudge(detail, target))
                .toList();
        return match(value, node.getDescription(), details);
    }

    @Test
    void allowsForTheDigitsThatStockBm25LosesOnALongDocument() {
        CollectionStatistics collection = new CollectionStatistics("text", 1000, 1000, 3000, 2000);
        Explanation tree = new BM25Similarity()
                .scorer(1, collection, new TermStatistics(new BytesRef("a"), 3, 3))
                .explain(match(1f, "freq, occurrences of term within document"), SmallFloat.intToByte4(1_000_000));
        assertTrue(Recomputation.of(tree).holds(), Recomputation.of(tree).toString());
    }

    @Test
    void saysWhatItCouldNotCheckAndStillChecksBelow() {
        Explanation sum = match(4f, "sum of:", match(1f, "a"), match(2f, "b"));
        Recomputation nodes = Recomputation.of(match(9f, "script score function, computed with script: x", sum));
        assertEquals("""
                9.0 = script score function, computed with script: x  <- not checked
                  4.0 = sum of:  <- its children give 3.0
                    1.0 = a
                    2.0 = b
                """, nodes.toString());
    }

    @Test
    void refusesATreeThatIsTooDeep() {
        Explanation tree = match(1f, "leaf");
        for (int depth = 1; depth < Recomputation.MAX_DEPTH; depth++) {
            tree = match(1f, "sum of:", tree);
        }
        assertTrue(Recomputation.of(tree).holds());
        Explanation deeper = match(1f, "sum of:", tree);
        assertThrows(IllegalArgumentException.class, () -> Recomputation.of(deeper));
        assertThrows(IllegalArgumentException.class, () -> ScoreTree.of(deeper));
    }
}
