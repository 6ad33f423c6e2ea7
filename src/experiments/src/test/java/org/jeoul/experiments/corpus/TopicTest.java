package org.jeoul.experiments.corpus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TopicTest {
    private static final String TREC = """
            <top>
            <num> Number: 051
            <title> Topic: Lease deposits
            <desc> Description:
            When is a deposit
            returned?
            <narr> Narrative:
            Anything on deposits.
            </top>
            """;

    @TempDir
    Path folder;

    @Test
    void readsEachFormat() throws IOException {
        List<Topic> expected = List.of(new Topic("51", "Lease deposits"));
        assertEquals(expected, read("topics.txt", TREC));
        assertEquals(expected, read("topics", "<top><num>51</num><title>\nLease deposits\n</title></top>"));
        assertEquals(expected, read("topics.txt", "<DOC>\n<DOCNO> 51 </DOCNO>\n Lease deposits\n</DOC>"));
        assertEquals(expected, read("topics.tsv", "51\tLease deposits\n"));
        assertEquals(expected, read("topics.txt", "51\tLease deposits\n"));
        assertEquals(expected, read("topics.csv", "QID,Query\n51,Lease deposits\n"));
        assertEquals(expected, read("queries.jsonl", "{\"_id\": 51, \"text\": \"Lease deposits\"}"));
        assertEquals(expected, read("queries.txt", "\n".repeat(50) + "Lease deposits"));
    }

    @Test
    void aQueryThatLooksLikeAColumnNameIsNotAHeader() throws IOException {
        assertEquals(
                List.of(new Topic("1", "title"), new Topic("2", "query")), read("topics.tsv", "1\ttitle\n2\tquery\n"));
    }

    @Test
    void joinsTheChosenPartsOfATrecTopic() throws IOException {
        Path file = Files.writeString(folder.resolve("topics.txt"), TREC);
        assertEquals(
                List.of(new Topic("51", "Lease deposits When is a deposit returned?")),
                Topic.readAll(file, ReadOptions.DEFAULT.withTopicFields(List.of("title", "desc"))));
    }

    @Test
    void readsVectors() throws IOException {
        float[] expected = {0.5f, -1};
        assertArrayEquals(
                expected,
                read("q.jsonl", "{\"text\": \"a\", \"vector\": [0.5, -1]}")
                        .getFirst()
                        .vector());
        assertArrayEquals(
                expected,
                read("q.csv", "text,vector\na,\"[0.5, -1]\"").getFirst().vector());
    }

    @Test
    void angleBracketsInATopicAreText() throws IOException {
        assertEquals(
                List.of(new Topic("1", "<Parasite> 와 <기생충> 리뷰")),
                read("topics.txt", "<top>\n<num> 1\n<title>\n<Parasite> 와 <기생충> 리뷰\n<orig> other\n</top>"));
    }

    @Test
    void parsesOneLine() throws IOException {
        Place place = new Place(Path.of("-"), 7);
        assertEquals(new Topic("7", "전세, 계약"), Topic.parse(" 전세, 계약\r", place, ReadOptions.DEFAULT));
        assertEquals(new Topic("q1", "전세"), Topic.parse("q1\t전세", place, ReadOptions.DEFAULT));
        assertEquals(
                new Topic("7", "전세", null, Map.of("k", 3)),
                Topic.parse("{\"query\": \"전세\", \"k\": 3}", place, ReadOptions.DEFAULT));
        Topic hybrid = Topic.parse("{\"id\": 2, \"text\": \"a\", \"embedding\": [1, 0.5]}", place, ReadOptions.DEFAULT);
        assertEquals("2", hybrid.id());
        assertArrayEquals(new float[] {1, 0.5f}, hybrid.vector());
        for (String bad :
                List.of("{\"text\": ", "{\"k\": 1}", "{\"text\": \"a\"} {}", "{\"text\": \"a\", \"vector\": 1}")) {
            assertEquals(
                    "-:7:",
                    assertThrows(BadInputException.class, () -> Topic.parse(bad, place, ReadOptions.DEFAULT))
                            .getMessage()
                            .substring(0, 4));
        }
    }

    @Test
    void aTitleAboveNumberedQueriesDoesNotRenumberThem() {
        String message = assertThrows(BadInputException.class, () -> read("q.txt", "My queries\n\n51\ta\n52\tb"))
                .getMessage();
        assertTrue(message.endsWith("each row must be an id, a tab and a text"), message);
    }

    @Test
    void refusesADuplicateId() {
        Path file = folder.resolve("q.tsv");
        assertEquals(
                file + ":3: duplicate query id \"1\", first at " + file + ":1",
                assertThrows(BadInputException.class, () -> read("q.tsv", "1\ta\n2\tb\n1\tc"))
                        .getMessage());
    }

    private List<Topic> read(String name, String content) throws IOException {
        return Topic.readAll(Files.writeString(folder.resolve(name), content), ReadOptions.DEFAULT);
    }
}
