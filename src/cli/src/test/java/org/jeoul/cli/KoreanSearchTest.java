package org.jeoul.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Operators, respelling, the default model and old indexes, through the commands. */
class KoreanSearchTest {
    @TempDir
    Path folder;

    private Path corpus;

    @BeforeEach
    void writeCorpus() throws IOException {
        corpus = Files.writeString(folder.resolve("shop.csv"), """
                id,title,text
                case,아이폰케이스,가죽으로 만들었다
                phone,아이폰,케이스 없이 판매
                bag,가죽 가방,튼튼하다
                care,아이 돌봄,이어폰 증정
                stew,김치찌개,휴대 전화 주문 가능
                """);
    }

    private Set<String> ids(Object... arguments) {
        Cli run = Cli.run(Stream.concat(Stream.of("search", corpus, "--format", "trec"), Stream.of(arguments))
                .toArray());
        assertEquals(0, run.status(), run.err());
        return run.out().lines().map(line -> line.split(" ", -1)[2]).collect(Collectors.toSet());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--fields=contents",
                "--fields=title^3,text",
                "--model=tfidf",
                "--analyzer=nori",
                "--model=bm25:rm3=true"
            })
    void operatorsCountWords(String option) {
        assertEquals(Set.of("case"), ids("가죽 아이폰케이스", option, "--operator", "and"));
        assertEquals(Set.of("case", "phone"), ids("가죽 아이폰케이스", option, "--min-match", "2"));
        assertEquals(Set.of("case", "phone"), ids("가죽 아이폰케이스", option, "--min-match", "75%"));
        assertEquals(Set.of("case", "phone", "bag"), ids("가죽 아이폰케이스", option));
    }

    @Test
    void aWrongOperatorIsRefused() {
        assertEquals(2, Cli.run("search", corpus, "가죽", "--min-match", "0").status());
        assertEquals(
                2,
                Cli.run("search", corpus, "가죽", "--min-match", "2", "--operator", "and")
                        .status());
    }

    @Test
    void explainSaysThatPiecesMakeNoHit() {
        Cli run = Cli.run("explain", corpus, "아이폰", "--doc", "care");
        assertTrue(run.out().contains("does not match"), run.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bm25", "tfidf"})
    void aSynonymMatchesAsAWholeUnderEveryModel(String model) throws IOException {
        Path synonyms = Files.writeString(folder.resolve("synonyms.txt"), "핸드폰, 휴대 전화\n지갑, 가죽 지갑\n");
        assertEquals(Set.of("stew"), ids("핸드폰", "--model", model, "--synonyms", synonyms));
        assertEquals(Set.of(), ids("지갑", "--model", model, "--synonyms", synonyms));
    }

    @Test
    void everyFormatSaysWhatWasSearchedInstead() throws IOException {
        assertTrue(Cli.run("search", corpus, "김치찌게").out().startsWith("searched instead for: 김치찌개"));
        assertTrue(
                Cli.run("search", corpus, "dkdlvhs", "--format", "trec").err().contains("searched instead for: 아이폰"));
        JsonNode json = new ObjectMapper()
                .readTree(
                        Cli.run("search", corpus, "dkdlvhs", "--format", "json").out());
        assertEquals("아이폰", json.get("searched").asText());
        assertEquals(2, json.get("hits").size());
        assertFalse(Cli.run("search", corpus, "아이폰", "--format", "json").out().contains("searched"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "가죽 케이스|bm25:k1=0.7,b=0.6",
                "가죽으로 만든 아이폰 케이스와 튼튼한 가방을 함께 판매하고 전화 주문도 받으면서 이어폰까지 증정하는 가게는 어디에 있나요|bm25:k1=1.5,b=1"
            })
    void theDefaultRankingIsAFormulaThatVerifyRecomputes(String query, String model) throws IOException {
        String json = Cli.run("search", corpus, query, "--format", "json", "--explain")
                .out();
        assertEquals(
                json,
                Cli.run("search", corpus, query, "--format", "json", "--explain", "--model", model)
                        .out());
        JsonNode hit = new ObjectMapper().readTree(json).at("/hits/0");
        assertEquals(hit.get("score").floatValue(), hit.at("/explanation/value").floatValue());
        Cli verified = Cli.run("verify", Files.writeString(folder.resolve("hits.json"), json));
        assertEquals(0, verified.status(), verified.out() + verified.err());
    }

    @Test
    void everyCommandReadsFormat1UntilItIsReindexed() throws IOException {
        Path index = Files.createDirectory(folder.resolve("old"));
        Path kept = Cli.CORPORA.resolve("index-format-1/index");
        for (String name : kept.toFile().list()) {
            Files.copy(kept.resolve(name), index.resolve(name));
        }
        List<Object[]> commands = List.of(
                new Object[] {"search", index, "비용"},
                new Object[] {"explain", index, "보증금", "--doc", "rent"},
                new Object[] {"keywords", index},
                new Object[] {"similar", index, "--doc", "rent"});
        List<Cli> before = commands.stream().map(Cli::run).toList();
        assertEquals(new Cli(0, "3 analysed again\n", ""), Cli.run("reindex", index));
        for (int i = 0; i < commands.size(); i++) {
            assertTrue(
                    before.get(i).err().contains("jeoul reindex"), before.get(i).err());
            assertEquals(new Cli(0, before.get(i).out(), ""), Cli.run(commands.get(i)));
        }
    }
}
