package org.jeoul.experiments.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.jeoul.experiments.corpus.ReadOptions.TextUnit;
import org.jeoul.experiments.corpus.Sentences.Span;
import org.jeoul.experiments.io.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PassagesTest {
    @TempDir
    Path folder;

    @Test
    void markdownIsCutAtItsHeadings() throws IOException {
        Samples.write(folder, "hr/rules.md", """
                ---
                team: hr
                tags: [휴가]
                ---
                머리말
                # 인사 규정
                ## 출산휴가

                기간은 90일이다.
                ```sh
                # 주석
                ```
                ## 미정
                급여
                ====
                | id | text |
                """);
        List<Document> passages = Samples.read(folder, ReadOptions.DEFAULT);
        assertEquals(
                List.of(
                        "hr/rules.md:5||머리말",
                        "hr/rules.md:9|인사 규정 > 출산휴가|기간은 90일이다.\n```sh\n# 주석\n```",
                        "hr/rules.md:13|인사 규정 > 미정|",
                        "hr/rules.md:16|급여|| id | text |"),
                Samples.brief(passages));
        assertEquals(
                Map.of("team", "hr", "tags", List.of("휴가"), "source", "hr/rules.md", "line", 9L),
                passages.get(1).metadata());
        assertEquals("hr/rules.md", passages.get(1).source());
    }

    @Test
    void textBetweenRulesIsNoFrontMatter() throws IOException {
        Samples.write(folder, "a.md", "---\n그냥 글\n\n---\n끝");
        assertEquals(List.of("a.md:1||---\n그냥 글\n\n---\n끝"), Samples.brief(Samples.read(folder, ReadOptions.DEFAULT)));
    }

    @Test
    void markdownCanStillBeReadByLine() throws IOException {
        Samples.write(folder, "a.md", "# 하나\n둘");
        assertEquals(
                List.of("a.md:1||# 하나", "a.md:2||둘"),
                Samples.brief(Samples.read(folder, ReadOptions.DEFAULT.withUnit(TextUnit.LINE))));
    }

    @Test
    void passagesEndAtSentencesAndRepeatWholeOnes() throws IOException {
        Samples.write(folder, "a.txt", "첫 문장이다. 값은 3.5배다. 줄이\n바뀐 문장이다. 끝이다.");
        assertEquals(
                List.of("a.txt:1||첫 문장이다. 값은 3.5배다.", "a.txt:1#2||값은 3.5배다. 줄이\n바뀐 문장이다.", "a.txt:2||끝이다."),
                Samples.brief(Samples.read(folder, ReadOptions.DEFAULT.withPassages(new PassageSize(22, 10)))));
    }

    @Test
    void aLongSentenceIsCutAtWords() {
        String text = "aa bb cc dd ee ff gg";
        assertEquals(
                List.of("aa bb cc", "cc dd ee", "ee ff gg"),
                Sentences.pack(text, new PassageSize(9, 3)).stream()
                        .map(s -> text.substring(s.start(), s.end()))
                        .toList());
    }

    @Test
    void recordsStayWhole() throws IOException {
        Samples.write(folder, "a.csv", "id,text\na,하나다. 둘이다.");
        ReadOptions options = ReadOptions.DEFAULT.withPassages(PassageSize.of(5));
        assertEquals(List.of("a||하나다. 둘이다."), Samples.brief(Samples.read(folder, options)));
    }

    @Test
    void noTextIsLostAndNoPassageIsTooLong() {
        Random random = new Random(4);
        String[] pieces = {"가", "나다", ". ", "? ", " ", "   ", "\n", "\n\n", "- ", "Word", "😀", "。", "x".repeat(30)};
        for (int round = 0; round < 3000; round++) {
            String text = random.ints(random.nextInt(60), 0, pieces.length)
                    .mapToObj(i -> pieces[i])
                    .collect(Collectors.joining());
            int length = 2 + random.nextInt(50);
            PassageSize size = new PassageSize(length, random.nextInt(length / 2 + 1));
            Span last = new Span(-1, 0);
            for (Span span : Sentences.pack(text, size)) {
                String passage = text.substring(span.start(), span.end());
                String context = size + " " + span + " of " + text;
                assertTrue(span.start() > last.start() && span.end() > last.end(), context);
                assertTrue(passage.length() <= length && last.end() - span.start() <= size.overlap(), context);
                assertTrue(
                        text.substring(Math.min(last.end(), span.start()), span.start())
                                .isBlank(),
                        context);
                assertEquals(passage.strip(), passage, context);
                assertFalse(passage.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE), context);
                last = span;
            }
            assertTrue(text.substring(last.end()).isBlank(), text);
        }
    }

    @Test
    void refusesASizeThatCannotWork() {
        assertEquals(
                List.of("passage-size"),
                assertThrows(BadInputException.class, () -> PassageSize.of(0)).settings());
        assertEquals(
                List.of("passage-overlap"),
                assertThrows(BadInputException.class, () -> new PassageSize(100, 51))
                        .settings());
    }
}
