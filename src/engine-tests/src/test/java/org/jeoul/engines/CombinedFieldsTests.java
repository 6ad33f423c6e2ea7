package org.jeoul.engines;

import static org.jeoul.engines.Json.json;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** OpenSearch 3's {@code combined_fields} on words that have two readings. */
interface CombinedFieldsTests extends OnCluster {
    @Test
    default void oneReadingOfEachWordIsEnough() throws IOException {
        try (Index index = Index.create(
                client(),
                json("{number_of_shards: 2}"),
                json("{title: {type: 'jeoul_text'}, text: {type: 'jeoul_text'}}"))) {
            index.add(
                    0,
                    List.of(
                            Map.of("title", "안내", "text", "고가의 장비"),
                            Map.of("title", "고가의 물건", "text", "장비"),
                            Map.of("title", "안내", "text", "등산 장비")));
            Index filtered = Index.unused(client());
            index.post("_alias/" + filtered.name(), json("{filter: {term: {title: '안내'}}}"));
            assertTrue(Texts.morphemes("고가").size() > 1);
            for (String words : List.of("고가 장비", "고가")) {
                JsonNode all = json("{combined_fields: {query: ?, fields: ['title', 'text'], operator: 'and'}}", words);
                assertEquals(Set.of(0, 1), index.ids(all));
                assertEquals(Set.of(0, 1), index.ids(json("{function_score: {query: {bool: {must: ?}}}}", all)));
                assertEquals(Set.of(0), filtered.ids(all));
            }
        }
    }
}
