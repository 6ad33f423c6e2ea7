package org.jeoul.engines;

import static org.jeoul.engines.Checks.assertScores;
import static org.jeoul.engines.Json.jeoulMatch;
import static org.jeoul.engines.Json.json;
import static org.jeoul.engines.Json.match;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jeoul.experiments.verify.EngineHit;
import org.jeoul.similarity.compare.ScoreTree;
import org.junit.jupiter.api.Test;

/** Indexes that the plugin of release 0.1 wrote, on the engines that it had or their successors. */
interface UpgradeTests extends OnCluster {
    @Test
    default void wideNormsAreReadAndExtended() throws IOException {
        try (Index index = Index.restore(client(), engine().product, "format-1", "wide-norms")) {
            JsonNode stored = index.search(json("{size: 100}")).at("/hits/hits");
            List<String> texts = new ArrayList<>(stored.findValuesAsText("text"));
            assertEquals(List.of("0", "1", "2", "3", "4", "5", "6", "7"), stored.findValuesAsText("_id"));
            assertScores(NaiveScorer.ofWords(texts).bm25(NormsTests.WORDS), index.scores(NormsTests.QUERY));
            index.addTexts(texts.size(), NormsTests.LATE);
            index.merge();
            texts.addAll(NormsTests.LATE);
            assertScores(NaiveScorer.ofWords(texts).bm25(NormsTests.WORDS), index.scores(NormsTests.QUERY));
        }
    }

    @Test
    default void theKoreanMappingOfTheFirstReleaseAnswersAndTakesDocuments() throws IOException {
        try (Index index = Index.restore(client(), engine().product + "-korean", "release-0.1", "multi-fields")) {
            assertEquals(List.of(1, 0), List.copyOf(index.ids(jeoulMatch("text", "환불이 불가능한 상품"))));
            assertEquals(Set.of(3), index.ids(jeoulMatch("text", "아이폰")));
            assertEquals(Set.of(5), index.ids(jeoulMatch("text", "장고")));
            assertEquals(Set.of(6), index.ids(jeoulMatch("text", "휴대폰")));

            index.addTexts(7, List.of("아이폰 충전기와 냉장고", "이어폰"));
            index.merge();
            assertEquals(Set.of(3, 7), index.ids(jeoulMatch("text", "아이폰")));
            assertEquals(Set.of(5, 7), index.ids(jeoulMatch("*", "장고")));
            assertEquals(
                    Set.of(7), index.ids(json("{jeoul_match: {field: 'text', query: '냉장고 아이폰', operator: 'and'}}")));
            assertEquals(Set.of(3, 7, 8, 6), index.ids(match("text.syllables", "폰")));

            // Document 5 is 냉장고, which is two morphemes, and then 온도 a thousand times.
            JsonNode explained = index.post("_explain/5", json("{query: ?}", match("text", "온도")));
            ScoreTree tree = ScoreTree.of(
                    EngineHit.parse(explained.toString()).getFirst().explanation());
            assertEquals(1002, tree.value("온도", "L").orElseThrow());
        }
    }
}
