package org.jeoul.experiments.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.lucene.index.MultiTerms;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.index.Analysis.WordList;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.korean.Evidence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "nori|가곡역|가곡 역",
                "nori:decompound=none|가곡역|가곡역",
                "nori:decompound=mixed|가곡역|가곡역 가곡 역",
                "nori:user_dictionary=WORDS|가곡역|가 곡역",
                "korean: User-Dictionary = WORDS|가곡역|가 곡역",
                "korean:stop_tags=|학교에 간다|학교 에 가 ᆫ다",
                "korean:stop_tags=E+VV|학교에 간다|학교 에",
                "sklearn:ngram_range=2-2|aa bb|aa bb",
                "tokens|Kiwi/SL 은/JX|Kiwi/SL 은/JX"
            })
    void optionsChangeTheTokensAndAreStored(String name, String text, String tokens) throws IOException {
        Path words = Files.writeString(folder.resolve("words.txt"), "가곡역 가 곡역\n");
        Analysis analysis = Analysis.named(name.replace("WORDS", words.toString()));
        assertEquals(tokens, tokens(analysis, text));

        Path index = index(analysis);
        Files.delete(words);
        try (SearchIndex opened = SearchIndex.open(index)) {
            assertEquals(tokens, tokens(opened.analysis(), text));
            assertEquals(analysis.name(), opened.analysis().name());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "nori:decompound=all|decompound must be discard, mixed or none",
                "nori:synonyms=a.txt|unknown option \"synonyms\"; choose from decompound, user_dictionary",
                "english:stem=no|it takes none",
                "korean:evidence|must be key=value",
                "korean:evidence=true,evidence=false|given twice",
                "korean:synonyms=absent.txt|absent.txt: no such file",
                "korean:stop_tags=QQ|stop_tags:1:",
                "sklearn:ngram_range=2-1|ngram_range"
            })
    void badOptionsAreTheUsersError(String name, String cause) {
        String message = assertThrows(
                        BadInputException.class, () -> Analysis.named(name).analyzer())
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void listsInDifferentFormatsAreStoredApart() throws IOException {
        Analysis analysis = Analysis.named("korean")
                .with(WordList.STOP_WORDS, "[\"학교\"]", "array")
                .with(WordList.STOP_WORDS, "병원", "lines");
        assertEquals("공원", tokens(Analysis.fromMap(analysis.toMap()), "학교 병원 공원"));
    }

    @ParameterizedTest
    @CsvSource({
        "korean, korean:evidence=false, korean:evidence=false",
        "korean:evidence=false, korean, korean:evidence=false",
        "nori, nori:decompound=discard, nori:decompound=discard",
        "korean:evidence=false, korean:evidence=true,",
        "nori:decompound=mixed, nori,",
        "korean, korean:stop_tags=,",
        "korean:stop_tags=J, korean:stop_tags=,"
    })
    void anIndexTakesOnlyOptionsThatLeaveItsTermsAlone(String built, String asked, String adopted) throws IOException {
        Path index = index(Analysis.named(built));
        if (adopted == null) {
            assertThrows(BadInputException.class, () -> SearchIndex.open(index, Analysis.named(asked)));
            return;
        }
        try (SearchIndex opened = SearchIndex.open(index, Analysis.named(asked))) {
            assertEquals(adopted, opened.analysis().name());
        }
    }

    @Test
    void anEmptyListIsNotTakenForTheIndexs() throws IOException {
        Path index = index(Analysis.named("korean").with(WordList.STOP_WORDS, "학교", "full"));
        Analysis empty = Analysis.named("korean").with(WordList.STOP_WORDS, "", "empty");
        assertThrows(BadInputException.class, () -> SearchIndex.open(index, empty));
    }

    @Test
    void withoutEvidenceAnIndexHoldsNoCharacters() throws IOException {
        try (SearchIndex index = SearchIndex.open(index(Analysis.named("korean:evidence=false")))) {
            assertNull(MultiTerms.getTerms(index.reader(), Evidence.BIGRAMS.field(SearchIndex.CONTENTS)));
            assertEquals(
                    1,
                    index.searcher(index.analysis().defaultModel())
                            .search("학교", 10)
                            .size());
        }
    }

    private Path index(Analysis analysis) throws IOException {
        Path index = folder.resolve("index");
        new Indexer(index).analysis(analysis).add(Corpus.of(List.of(new Document("a", "학교에 간다"))));
        return index;
    }

    private static String tokens(Analysis analysis, String text) throws IOException {
        return Token.all(analysis.analyzer(), text).stream().map(Token::term).collect(Collectors.joining(" "));
    }
}
