package org.jeoul.experiments.corpus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples have the keys that the Python and JavaScript libraries write. */
class ExportsTest {
    private static final String PYTHON_NODE = """
            {"id_": "a", "embedding": %s, "metadata": {"team": "hr"}, "excluded_embed_metadata_keys": [],
             "relationships": {"1": {"node_id": "rules", "node_type": "4", "class_name": "RelatedNodeInfo"}},
             "metadata_template": "{key}: {value}", "text": "연차", "start_char_idx": 0, "class_name": "TextNode"}""";
    private static final String MEMORY_STORE = """
            {
              "z": {"id": "z", "vector": [0, 1], "text": "병가", "metadata": {}},
              "a": {"id": "a", "vector": [2, 0.5], "text": "연차", "metadata": {"team": "hr"}}
            }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"id\": \"a\", \"metadata\": {\"team\": \"hr\"}, \"page_content\": \"연차\", \"type\": \"Document\"}",
                "[{\"pageContent\": \"연차\", \"metadata\": {\"team\": \"hr\"}, \"id\": \"a\"}]",
                """
        [{"lc": 1, "type": "constructor", "id": ["langchain", "schema", "document", "Document"],
          "kwargs": {"id": "a", "metadata": {"team": "hr"}, "page_content": "연차", "type": "Document"}}]""",
                """
        {"id_": "a", "embedding": null, "metadata": {"team": "hr"}, "relationships": {},
         "text_resource": {"embeddings": null, "text": "연차"}, "image_resource": null, "class_name": "Document"}"""
            })
    void readsDocuments(String export) throws IOException {
        Samples.write(folder, "export.json", export);
        assertRead(Map.of("team", "hr"), null);
    }

    @Test
    void aDocumentOfLangChainMayHaveNoId() throws IOException {
        Samples.write(folder, "a.jsonl", "{\"id\": null, \"metadata\": {\"no\": 5}, \"page_content\": \"연차\"}");
        assertEquals(List.of("a.jsonl:1||연차"), Samples.brief(Samples.read(folder, ReadOptions.DEFAULT)));
        ReadOptions options = ReadOptions.DEFAULT.withColumns("metadata.no", null, List.of("page_content"));
        assertEquals(List.of("5||연차"), Samples.brief(Samples.read(folder, options)));
    }

    @Test
    void readsTheDumpOfAnInMemoryVectorStore() throws IOException {
        Samples.write(folder, "store.json", MEMORY_STORE);
        List<Document> documents = Samples.read(folder, ReadOptions.DEFAULT);
        assertEquals(List.of("z||병가", "a||연차"), Samples.brief(documents));
        assertArrayEquals(new float[] {2, 0.5f}, documents.getLast().vector());
        assertEquals(Map.of("team", "hr"), documents.getLast().metadata());
    }

    @Test
    void readsANodeWithItsEmbedding() throws IOException {
        Samples.write(folder, "nodes.jsonl", PYTHON_NODE.replace("%s", "[2, 0.5]"));
        assertRead(Map.of("team", "hr", "ref_doc_id", "rules"), new float[] {2, 0.5f});
    }

    @Test
    void readsTheFolderThatPythonPersists() throws IOException {
        Samples.write(folder, "docstore.json", """
                {"docstore/metadata": {"a": {"doc_hash": "1"}}, "docstore/data": {"a": {"__data__": %s, "__type__": "1"}},
                 "docstore/ref_doc_info": {"rules": {"node_ids": ["a"]}}}""".replace("%s", PYTHON_NODE.replace("%s", "null")));
        Samples.write(
                folder,
                "default__vector_store.json",
                "{\"embedding_dict\": {\"a\": [2, 0.5]}, \"metadata_dict\": null}");
        Samples.write(folder, "image__vector_store.json", "{\"embedding_dict\": {}}");
        Samples.write(folder, "graph_store.json", "{\"graph_dict\": {}}");
        Samples.write(folder, "index_store.json", "{\"index_store/data\": {}}");
        assertRead(Map.of("team", "hr", "ref_doc_id", "rules"), new float[] {2, 0.5f});
    }

    @Test
    void readsTheFolderThatJavaScriptPersists() throws IOException {
        ObjectMapper json = new ObjectMapper();
        String whole = json.writeValueAsString("{\"id_\": \"rules\", \"relationships\": {}, \"text\": \"연차 병가\"}");
        String node = json.writeValueAsString(
                "{\"id_\": \"a\", \"metadata\": {}, \"relationships\": {\"SOURCE\": {\"nodeId\": \"rules\"}}, \"text\": \"연차\"}");
        Samples.write(folder, "doc_store.json", """
                {"docstore/data": {"rules": {"__data__": WHOLE, "__type__": "DOCUMENT"},
                 "a": {"__data__": %s, "__type__": "TEXT"}}}""".replace("WHOLE", whole).replace("%s", node));
        Samples.write(folder, "vector_store.json", "{\"embeddingDict\": {\"a\": [2, 0.5]}}");
        Samples.write(folder, "index_store.json", "{\"docstore/data\": {\"i\": {\"indexId\": \"i\"}}}");
        assertRead(Map.of("ref_doc_id", "rules"), new float[] {2, 0.5f});
    }

    @Test
    void aStoreOnOneLineMayBeLongerThanARecord() throws IOException {
        String text = "a".repeat(TextFile.MAX_RECORD_LENGTH / 10);
        Samples.write(
                folder,
                "store.json",
                IntStream.range(0, 11)
                        .mapToObj(id -> "\"%d\": {\"id\": \"%d\", \"text\": \"%s\"}"
                                .replace("%d", "" + id)
                                .replace("%s", text))
                        .collect(Collectors.joining(", ", "{", "}")));
        assertEquals(11, Samples.read(folder, ReadOptions.DEFAULT).size());
    }

    @Test
    void aStoreThatIsCutShortIsRefused() throws IOException {
        for (int length = 1; length < MEMORY_STORE.length(); length++) {
            Path file = Samples.write(folder, "store.json", MEMORY_STORE.substring(0, length));
            String message = assertThrows(BadInputException.class, () -> Samples.read(folder, ReadOptions.DEFAULT))
                    .getMessage();
            assertTrue(message.startsWith(file + ":") && message.contains("not valid JSON"), message);
            assertFalse(message.contains("\n"), message);
        }
    }

    private void assertRead(Map<String, Object> metadata, float[] vector) throws IOException {
        List<Document> documents = Samples.read(folder, ReadOptions.DEFAULT);
        assertEquals(List.of("a||연차"), Samples.brief(documents));
        assertEquals(metadata, documents.getFirst().metadata());
        assertArrayEquals(vector, documents.getFirst().vector());
    }
}
