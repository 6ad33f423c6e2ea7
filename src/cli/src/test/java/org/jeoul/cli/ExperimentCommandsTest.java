package org.jeoul.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code eval}, {@code experiment} and {@code fuse}. */
class ExperimentCommandsTest {
    private static final Path SAMPLE = Cli.CORPORA.resolve("korean-sample");

    @TempDir
    Path folder;

    @Test
    void evalTakesTrecEvalsFlags() throws IOException {
        Path qrels = file("qrels", "1 0 a 1\n1 0 b 2\n1 0 c 2\n2 0 a 2\n");
        Path run = file("run", "1 Q0 a 1 3 r\n1 Q0 b 2 2 r\n1 Q0 c 3 1 r\n");
        Cli eval = Cli.run("eval", "-qc", "-M2", "-l2", "-mmap", qrels, run);
        assertEquals("map 1 0.2500 map 2 0.0000 map all 0.1250 ", eval.out().replaceAll("\\s+", " "));
        assertTrue(eval.err().contains("judged queries that are not in the run score 0: '2'"));
        assertTrue(Cli.run("eval", "-m", "map", "--format", "json", qrels, run)
                .out()
                .contains("\"map\" : 1.0"));
        assertEquals(Jeoul.BAD_INPUT, Cli.run("eval", run, qrels).status());
    }

    @Test
    void fuseWeighsNormalisedScores() throws IOException {
        Path first = file("first", "1 Q0 a 1 9 x\n1 Q0 b 2 3 x\n1 Q0 c 3 1 x\n");
        Path second = file("second", "1 Q0 b 1 0.8 y\n1 Q0 a 2 0.2 y\n2 Q0 d 1 0.1 y\n");
        Cli fuse = Cli.run("fuse", first, second, "--fusion", "minmax", "--weights", "1,2", "-k", "2");
        assertEquals("1 Q0 b 1 2.25 fused\n1 Q0 a 2 1.0 fused\n2 Q0 d 1 2.0 fused\n", fuse.out());
        assertTrue(fuse.err().contains("run 1 lacks queries that another has: '2'"));
    }

    @Test
    void anExperimentRunsAgainFromItsManifest() throws IOException {
        Path out = folder.resolve("out");
        Path words = file("synonyms.txt", "보증금, 날씨, 은행, 방법\n");
        Cli first =
                Cli.run("experiment", SAMPLE, "--analyzer=nori", "--analyzer=korean", "--synonyms", words, "-o", out);
        assertTrue(first.out().contains("korean-sample  korean bm25"), first.toString());

        Files.delete(words);
        Cli again = Cli.run("experiment", "--manifest", out, "--report", folder.resolve("r.md"));
        assertEquals(Jeoul.DONE, again.status(), again.err());
        assertTrue(
                Files.readString(folder.resolve("r.md")).contains("| korean bm25:k1=0.7,b=0.6,k1_long=1.5,b_long=1 |"));
        assertEquals(
                Jeoul.BAD_INPUT,
                Cli.run("experiment", "--manifest", out, "--model", "tfidf").status());

        Path manifest = out.resolve("manifest.json");
        Files.writeString(manifest, Files.readString(manifest).replace("\"depth\" : 1000", "\"depth\" : 1"));
        assertEquals(
                Jeoul.CHECK_FAILED, Cli.run("experiment", "--manifest", out).status());
    }

    @Test
    void oneCommandComparesAnalyzersARunAndTheirFusion() throws IOException {
        Cli peer = Cli.run("search", SAMPLE, "--queries", SAMPLE, "--analyzer=cjk", "--format=trec");
        Path run = file("bigrams.txt", peer.out());
        Path latex = folder.resolve("table.tex");
        Cli all = Cli.run(
                "experiment",
                SAMPLE,
                "--analyzer=nori",
                "--analyzer=korean",
                "--analyzer=korean:evidence=false",
                "--run=" + run,
                "--fuse=korean+bigrams",
                "--baseline=bigrams",
                "--test=randomization",
                "--report=" + latex);
        assertLinesMatch(
                List.of(
                        "collection .* ranked on",
                        "korean-sample +bigrams .* the run bigrams.txt",
                        "korean-sample +nori bm25 .* morphemes",
                        "korean-sample +korean bm25:.* morphemes \\+ characters",
                        "korean-sample +korean:evidence=false bm25:.* morphemes",
                        "korean-sample +rrf\\(korean\\+bigrams\\) .* morphemes \\+ characters; the run bigrams.txt",
                        "",
                        ".*paired randomization test.*",
                        ">> notes >>"),
                all.out().lines().toList());
        assertTrue(Files.readString(latex).contains("rrf(korean+bigrams) & "));
        assertEquals(
                Jeoul.DONE,
                Cli.run("experiment", "--qrels", SAMPLE.resolve("qrels/test.tsv"), "--run", run)
                        .status());
    }

    @Test
    void anIndexKeepsAnEmptyListOfStopTags() {
        Path index = folder.resolve("index");
        Cli.run("index", SAMPLE, "--to", index, "--stop-tags", "");
        assertTrue(Cli.run("analyze", "학교에", "--index", index).out().contains("JKB"));
    }

    @Test
    void anIndexOfOwnTokensReadsLaterDocumentsAndQueriesFromItsColumn() throws IOException {
        Path index = folder.resolve("index");
        Path first = file("first.jsonl", "{\"id\": \"a\", \"kiwi\": [\"집\", \"가\"]}");
        Path second = file("second.csv", "id,text,kiwi\nb,길을 간다,\"['길', '가']\"\n");
        Path queries = file("queries.jsonl", "{\"id\": \"q\", \"text\": \"집\", \"kiwi\": [\"길\"]}");
        Cli.run("index", first, "--to", index, "--analyzer=tokens:column=kiwi");
        Cli.run("index", second, "--to", index);
        assertLinesMatch(
                List.of("q Q0 b 1 .*"),
                Cli.run("search", index, "--queries", queries, "--format=trec")
                        .out()
                        .lines()
                        .toList());
        assertTrue(Cli.run("reindex", index, "--analyzer=nori").err().contains("into a new folder"));
    }

    @Test
    void queryLikelihoodRanksButWeighsNoTerms() {
        for (String model : List.of("lucene-qld", "lucene-qljm:rm3=true")) {
            Cli search = Cli.run("search", SAMPLE, "전세 보증금", "--model", model, "--fields=title^2,text", "--explain");
            assertTrue(search.out().contains("lease-1"), search.toString());
        }
        assertTrue(Cli.run("keywords", SAMPLE, "--model=lucene-qld").err().contains("only ranks"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--model=bm26",
                "--model=lucene-qld:mu=0",
                "--analyzer=nori:mode=x",
                "--stop-tags=QQ",
                "--fields=title^x",
                "--fields=body",
                "--measure=P.0",
                "--level=-1",
                "--depth=0",
                "--folds=1",
                "--grid=title=0",
                "--weights=-1",
                "--rrf-k=-1",
                "--run=absent.txt",
                "--baseline=nori",
                "--fuse=korean"
            })
    void aBadSettingIsTheUsersError(String setting) {
        Cli refused = Cli.run("experiment", SAMPLE, setting);
        assertEquals(Jeoul.BAD_INPUT, refused.status(), refused.err());
        assertEquals(1, refused.err().lines().count(), refused.err());
    }

    @Test
    void probabilitiesNeedJudgements() {
        Cli refused = Cli.run("search", SAMPLE, "전세", "--calibrate");
        assertEquals(Jeoul.BAD_INPUT, refused.status());
        assertTrue(refused.err().contains("--fit-queries"));
    }

    @Test
    void badSettingsAreRefusedBeforeAnyWork() {
        assertTrue(Cli.run("experiment", SAMPLE, "--report", "r.pdf").err().contains("must end in .html"));
        assertTrue(Cli.run("experiment", SAMPLE, "--grid", "b=0:2:1").err().contains("illegal b value"));
        assertTrue(
                Cli.run("experiment", SAMPLE, "--model=sklearn", "--tune").err().contains("nothing to tune"));
        assertTrue(Cli.run("experiment").err().contains("at least one collection"));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
