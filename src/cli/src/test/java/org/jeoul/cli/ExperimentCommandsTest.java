package org.jeoul.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
                Files.readString(folder.resolve("r.md")).contains("| korean bm25:k1=0.7,b=0.6,k1_long=1.2,b_long=1 |"));
        assertEquals(
                Jeoul.BAD_INPUT,
                Cli.run("experiment", "--manifest", out, "--model", "tfidf").status());

        Path manifest = out.resolve("manifest.json");
        Files.writeString(manifest, Files.readString(manifest).replace("\"depth\" : 1000", "\"depth\" : 1"));
        assertEquals(
                Jeoul.CHECK_FAILED, Cli.run("experiment", "--manifest", out).status());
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
