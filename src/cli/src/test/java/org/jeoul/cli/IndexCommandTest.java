package org.jeoul.cli;

import static org.jeoul.cli.SearchCommandTest.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexCommandTest {
    @TempDir
    Path folder;

    @Test
    void reportsWhatItAddedReplacedAndDeleted() throws IOException {
        Path index = folder.resolve("index");
        Path first = Files.writeString(folder.resolve("1.tsv"), "a\t하나\nb\t둘\n");
        Path second = Files.writeString(folder.resolve("2.tsv"), "c\t셋\nb\t다시\n");
        assertEquals(
                "2 added, 0 replaced, 2 in the index\n",
                Cli.run("index", first, "--to", index).out());
        assertRefused(
                second + ":2: duplicate id \"b\", first at " + first + ":2", "index", first, second, "--to", index);
        assertEquals(
                "1 added, 1 replaced, 3 in the index\n",
                Cli.run("index", second, "--to", index).out());
        assertEquals(
                "2 deleted, 1 in the index\n",
                Cli.run("delete", index, "a", "c").out());
        assertRefused("is not an index", "delete", folder, "b");
    }

    @Test
    void anIndexInsideItsCorpusIsNotReadAsDocuments() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "첫 줄\n둘째 줄\n");
        Path index = folder.resolve("index");
        Cli.run("index", folder, "--to", index);
        assertEquals(
                "0 added, 2 replaced, 2 in the index\n",
                Cli.run("index", folder, "--to", index).out());
        assertEquals(0, Cli.run("delete", index, "notes.txt:2").status());
    }

    @Test
    void wordListsTravelWithTheIndex() throws IOException {
        Path corpus = Files.writeString(folder.resolve("a.tsv"), "a\t휴대폰을 샀다\nb\t감자를 샀다\n");
        Path synonyms = folder.resolve("synonyms.txt");
        Files.writeString(synonyms, "휴대폰, 손전화\r\n", Charset.forName("x-windows-949"));
        Path index = folder.resolve("index");
        assertEquals(
                0,
                Cli.run("index", corpus, "--to", index, "--synonyms", synonyms).status());
        Files.delete(synonyms);
        assertTrue(Cli.run("search", index, "손전화", "--format", "trec").out().startsWith("1 Q0 a 1 "));
        assertTrue(Cli.run("analyze", "휴대폰", "--index", index).out().contains("전화"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " "})
    void anEmptyListOfStopTagsIsStoredToo(String none) throws IOException {
        Path corpus = Files.writeString(folder.resolve("a.tsv"), "a\t집에서\n");
        Path more = Files.writeString(folder.resolve("b.tsv"), "b\t학교에서\n");
        Path index = folder.resolve("index");
        Cli.run("index", corpus, "--to", index, "--stop-tags", none);
        Cli.run("index", more, "--to", index);
        Cli.run("reindex", index);
        // Only the particle joins these, and the default tags leave it out.
        Cli run = Cli.run("search", index, "회사에서", "--model", "tfidf", "--format", "trec");
        assertEquals(2, run.out().lines().count(), run.toString());
        assertRefused("stop-tags", "index", more, "--to", index, "--stop-tags", "J");
    }

    @Test
    void anEditedFileIsReplacedAsAWhole() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "사과\n포도\n수박\n");
        Path index = folder.resolve("index");
        Cli.run("index", notes, "--to", index);
        Files.writeString(notes, "수박\n");
        assertEquals(
                "0 added, 1 replaced, 2 deleted, 1 in the index\n",
                Cli.run("index", notes, "--to", index).out());
        assertEquals(
                1,
                Cli.run("search", index, "포도 수박", "--format", "trec")
                        .out()
                        .lines()
                        .count());
    }

    @Test
    void checkFailsOnAnIndexThatTheOtherCommandsRefuse() throws IOException {
        Path index = folder.resolve("index");
        Cli.run("index", Files.writeString(folder.resolve("a.txt"), "글\n"), "--to", index);
        assertEquals(new Cli(0, "the index is sound\n", ""), Cli.run("check", index));
        Files.writeString(index.resolve("_0.nvd"), "!", StandardOpenOption.APPEND);
        assertEquals(
                new Cli(1, "the index is damaged: _0.nvd has changed since it was written\n", ""),
                Cli.run("check", index));
        assertRefused("the index is damaged", "search", index, "글");
        assertRefused("the index is damaged", "keywords", index);
        assertRefused("the index is damaged", "analyze", "글", "--index", index);
        assertRefused("is not an index", "check", folder);
    }

    @Test
    void anOddRuleGetsAWarningWithItsLine() throws IOException {
        Path corpus = Files.writeString(folder.resolve("a.tsv"), "a\t글\n");
        Path words = Files.writeString(folder.resolve("words.txt"), "전세\n갤럭시탭 탭 갤럭시\n");
        Path index = folder.resolve("index");
        Cli warned = Cli.run("search", corpus, "글", "--user-dictionary", words);
        assertEquals(0, warned.status());
        assertTrue(warned.err().startsWith("jeoul: warning: " + words + ":2: "), warned.err());
        assertRefused("--stop-tags:1: unknown", "index", corpus, "--to", index, "--stop-tags", "NOUN");
        assertRefused(
                "needs the korean analyzer", "index", corpus, "--to", index, "--analyzer=nori", "--stop-words", words);
        assertFalse(Files.exists(index));
    }

    @Test
    void analyzeShowsStockNoriBeside() {
        List<String> rows = Cli.run("analyze", "비과세", "--against", "nori")
                .out()
                .lines()
                .map(row -> row.replaceAll(" +", " "))
                .toList();
        assertEquals("korean tag offsets nori tag offsets", rows.getFirst());
        assertTrue(rows.stream().anyMatch(row -> row.startsWith("비")), rows.toString());
        assertTrue(rows.stream().anyMatch(row -> row.endsWith(" 과세 NNG 1-3")), rows.toString());
    }

    @Test
    void everyCommandHasHelpWithAnExampleAndCompletion() {
        String completion = Cli.run("completion").out();
        for (String command : List.of("search", "index", "delete", "analyze")) {
            assertTrue(Cli.run(command, "--help").out().contains("\n  jeoul " + command + " "));
            assertTrue(Cli.run().out().contains("\n  " + command + " "));
            assertTrue(completion.contains("_picocli_jeoul_" + command));
        }
    }
}
