package org.jeoul.experiments.corpus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.io.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MetadataTest {
    private static final String ITEM = """
            {"item": {"sku": 1.10, "Name": "의자", "tags": ["원목", "수입"], "v": [1, 2]},
             "reviews": [{"body": "좋다"}, {"stars": 1}, {"body": "크다"}], "a.b": null}""";

    @TempDir
    Path folder;

    @Test
    void theOtherKeysAreKeptInOrderAndAsWritten() throws IOException {
        String others = "\"Z\":1.50,\"big\":12345678901234567890,\"no\":null,\"a\":{\"b\":[true,\"c\"]},\"body\":\"b\"";
        Document document =
                read("a.jsonl", "{\"id\":1,\"text\":\"t\"," + others + ",\"vector\":[1]}", ReadOptions.DEFAULT);
        assertEquals("{" + others + "}", new ObjectMapper().writeValueAsString(document.metadata()));
    }

    @Test
    void anObjectNamedMetadataIsLiftedUnlessAKeyWouldBeLost() throws IOException {
        String record = "{\"text\": \"t\", \"year\": 1, \"metadata\": {\"%s\": 2}}";
        assertEquals(
                Map.of("year", 1, "page", 2),
                read("a.json", record.replace("%s", "page"), ReadOptions.DEFAULT)
                        .metadata());
        assertEquals(
                Map.of("year", 1, "metadata", Map.of("year", 2)),
                read("a.json", record.replace("%s", "year"), ReadOptions.DEFAULT)
                        .metadata());
    }

    @Test
    void theOtherCellsAreTextOrArrays() throws IOException {
        assertEquals(
                Map.of("#1", "0", "zip", "007", "tags", List.of("a", "b"), "tags#5", "[속보] [단독]"),
                read("a.csv", ",text,zip,tags,tags,\n0,t,007,\"['a', 'b']\",[속보] [단독],", ReadOptions.DEFAULT)
                        .metadata());
    }

    @Test
    void columnsMayBeNestedKeysAndArrays() throws IOException {
        ReadOptions options = ReadOptions.DEFAULT
                .withColumns("item.sku", "item.name", List.of("item.tags", "reviews.body"))
                .withVectorColumn("item.v");
        Document document = read("a.json", ITEM, options);
        assertEquals(List.of("1.10|의자|원목\n수입\n좋다\n크다"), Samples.brief(List.of(document)));
        assertArrayEquals(new float[] {1, 2}, document.vector());
        assertEquals(List.of("원목", "수입"), Metadata.strings(document.metadata(), "Item.Tags"));
        assertEquals(List.of(), Metadata.strings(document.metadata(), "a.b"));
        assertNull(Metadata.strings(document.metadata(), "item.colour"));
    }

    @Test
    void aMisspeltNestedKeyIsAnError() {
        ReadOptions options = ReadOptions.DEFAULT.withColumns(null, null, List.of("item.tag"));
        String message = assertThrows(BadInputException.class, () -> read("a.json", ITEM, options))
                .getMessage();
        assertTrue(message.contains(":1: no column or key named \"item.tag\""), message);
    }

    @Test
    void anEmbeddingIsAVectorOnlyIfItIsAnArray() throws IOException {
        assertArrayEquals(
                new float[] {0.1f},
                read("a.csv", "text,embedding\nt,[0.1]", ReadOptions.DEFAULT).vector());
        assertEquals(
                Map.of("embedding", "e5"),
                read("a.csv", "text,embedding\nt,e5", ReadOptions.DEFAULT).metadata());
    }

    @Test
    void theUsersTokensStandForTitleAndText() throws IOException {
        Path file = Samples.write(folder, "a.jsonl", """
                {"id": 1, "title": "제목", "text": "글", "kiwi": ["뉴 욕", "가다"]}
                {"id": 2, "kiwi": "이미 나뉜"}""");
        List<Document> documents = Samples.read(Corpus.read(file).tokensFrom("kiwi"));
        assertEquals(List.of("1||뉴\u00A0욕 가다", "2||이미 나뉜"), Samples.brief(documents));
        assertEquals(Map.of("title", "제목", "text", "글"), documents.getFirst().metadata());
        Path queries = Samples.write(folder, "q.csv", "qid,kiwi\n1,\"['전세', '보증금']\"");
        assertEquals(
                List.of(new Topic("1", "전세 보증금")), Topic.readAll(queries, ReadOptions.DEFAULT.withTokenColumn("kiwi")));
    }

    private Document read(String name, String content, ReadOptions options) throws IOException {
        return Samples.read(Corpus.read(List.of(Samples.write(folder, name, content)), options))
                .getFirst();
    }
}
