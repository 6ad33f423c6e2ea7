package org.jeoul.cli.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tries every block of code in the README and docs/, as written. {@code -Dpage=cli.md} tries one page. A page's blocks
 * run in order in one shell, in a new folder that holds {@code ./jeoul} and {@code test-corpora}.
 *
 * <ul>
 *   <li>{@code sh}: each command must succeed, unless it ends with {@code # exits with 1} or another status.
 *   <li>{@code console}: the same for what follows each {@code $}, and it must print the lines below it, if there are
 *       any. {@code ...} stands for any text in a line, or alone for any lines.
 *   <li>{@code java}: must compile, with the imports and variables of {@link JavaExample} and those of
 *       {@code given="Path words, int other"}. A whole program is run, and must print what its comments say.
 *   <li>{@code python}: is run. {@code python peer} needs another library, so only its syntax is checked.
 *   <li>Any language with {@code file=NAME}: is saved under that name.
 *   <li>{@code text}, {@code json} and other data: must hold no command.
 * </ul>
 *
 * Any other block fails. Four kinds of command are tried elsewhere: {@code mvn verify} by {@code .ci/run}, those of
 * install.md by {@code .ci/check-install}, those that need an engine by {@code src/engine-tests}, and the arguments of
 * {@code ./jeoul bench} by {@code src/benchmarks}.
 */
class ManualTest {
    private record UpgradeStep(String mention, String before, String after) {}

    private static final List<UpgradeStep> UPGRADE_STEPS = List.of(new UpgradeStep(
            "`Probabilities.estimate`",
            "Probabilities.estimate(searcher)",
            "Probabilities.fit(searcher, topics, judgements, null)"));

    private static Checkout checkout;

    @BeforeAll
    static void install(@TempDir Path scratch) throws Exception {
        checkout = new Checkout(scratch);
    }

    private static List<Page> pages() throws IOException {
        List<Page> pages = Page.all().stream()
                .filter(page -> System.getProperty("page", page.name()).equals(page.name()))
                .toList();
        assertFalse(pages.isEmpty());
        return pages;
    }

    @TestFactory
    List<DynamicTest> examplesWorkAsShown() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (ExecutorService threads = Executors.newFixedThreadPool(2)) {
            for (Page page : pages()) {
                Future<List<String>> faults = threads.submit(new Examples(page, checkout)::faults);
                tests.add(dynamicTest(page.name(), () -> assertNone(faults.get())));
            }
        }
        return tests;
    }

    @Test
    void aProgramForTheReleaseRunsAfterTheChangelogsSteps() throws Exception {
        Path release = Page.ROOT.resolve("test-corpora/manual-0.1.0");
        String changelog = Files.readString(Page.ROOT.resolve("CHANGELOG.md"));
        String program = Files.readString(release.resolve("ReleasedManual.java"));
        for (UpgradeStep step : UPGRADE_STEPS) {
            assertTrue(changelog.contains(step.mention()), "CHANGELOG.md has no step for " + step.mention());
            program = program.replace(step.before(), step.after());
        }
        Step run = new JavaExample(new Block("ReleasedManual.java", "java", program))
                .compile(checkout.newFolder())
                .getFirst();
        List<String> output = Files.readAllLines(release.resolve("output.txt"));
        assertNone(checkout.run(List.of(new Step(run.place(), run.commands(), output))));
    }

    @Test
    void linksLeadToFilesAndHeadings() throws IOException {
        List<String> faults = new ArrayList<>();
        for (Page page : pages()) {
            for (String link : page.links()) {
                if (!link.matches("https?:.*") && !leadsSomewhere(page, link)) {
                    faults.add(page.name() + " links to " + link);
                }
            }
        }
        assertNone(faults);
    }

    private static boolean leadsSomewhere(Page from, String link) throws IOException {
        String[] parts = link.split("#", 2);
        Path file = parts[0].isEmpty() ? from.file() : from.file().resolveSibling(parts[0]);
        return Files.exists(file)
                && (parts.length == 1 || Page.read(file).anchors().contains(parts[1]));
    }

    private static void assertNone(List<String> faults) {
        assertTrue(faults.isEmpty(), String.join("\n", faults));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```\ntrue\n```",
                "    true",
                "```bash\ntrue\n```",
                "```text\n./jeoul --help\n```",
                "```sh\nfalse\ntrue\n```",
                "```sh\nfalse | true\n```",
                "```sh\nfalse && true\n```",
                "```sh\necho 'open\n```",
                "```sh\nexit 0\n```",
                "```sh\n./jeoul search my-index word\n```",
                "```sh\nmvn install\n```",
                "```sh\necho \"$URL\"\n```",
                "```sh\ntrue # exits with 1\n```",
                "```console\ntrue\n```",
                "```console\n$ echo 1.25\n1.2\n```",
                "```console\n$ seq 3\n1\n2\n```",
                "```console\n$ seq 13\n...\n3\n```",
                "```python\nassert False\n```",
                "```python peer\nx = (\n```",
                "```java\nsearcher.noSuchMethod();\n```",
                "```java\nclass A { public static void main(String[] a) {\nSystem.out.println(1); // 2\n}}\n```",
                "```java\nclass A { public static void main(String[] a) { System.exit(3); }}\n```"
            })
    void aBrokenBlockIsReported(String markdown) throws Exception {
        assertEquals(1, faults(markdown).size());
    }

    @Test
    void blocksShareFilesAndVariables() throws Exception {
        assertNone(faults("""
                ```text file=notes/a.txt
                it's
                ```
                ```sh
                name=notes/a.txt
                ```
                ```console
                $ cat "$name" |
                  tr a-z A-Z # it's loud
                IT...
                $ cat <<'EOF'
                one   two
                three
                EOF
                one two
                ...
                $ false # exits with 1
                ```
                """));
    }

    private static List<String> faults(String markdown) throws Exception {
        return new Examples(Page.parse(Path.of("page.md"), markdown), checkout).faults();
    }
}
