package org.jeoul.korean;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.util.Version;
import org.junit.jupiter.api.Test;

/** Stored indexes hold these tokens, so no change to them may pass unnoticed. See test-corpora/korean-tokens. */
class GoldenTokensTest {
    private static final Path FILE =
            Path.of(System.getProperty("jeoul.root"), "test-corpora", "korean-tokens", "tokens.tsv");

    private static List<List<String>> rows() throws IOException {
        return Files.readAllLines(FILE).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    static List<String> sentences() throws IOException {
        return rows().stream().map(row -> row.get(0)).toList();
    }

    @Test
    void tokensAreThoseOnRecord() throws IOException {
        List<String> changed = new ArrayList<>();
        for (List<String> row : rows()) {
            int column = Version.LATEST.major == 9 && !row.get(3).isEmpty() ? 3 : 1;
            String tokens = tokens(Evidence.MORPHEMES, row.get(0)) + "\t" + tokens(Evidence.BIGRAMS, row.get(0));
            if (!tokens.equals(row.get(column) + "\t" + row.get(column + 1))) {
                changed.add(row.get(0) + "\t" + tokens);
            }
        }
        assertEquals("", String.join("\n", changed));
        assertTrue(rows().size() >= 200);
    }

    static String tokens(Evidence evidence, String text) throws IOException {
        StringBuilder tokens = new StringBuilder();
        try (TokenStream stream = Shelf.DEFAULT.analyzer(evidence).tokenStream("f", text)) {
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            PositionIncrementAttribute increment = stream.addAttribute(PositionIncrementAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                tokens.append(increment.getPositionIncrement() == 0 ? '|' : ' ').append(term);
            }
            stream.end();
        }
        return tokens.toString().strip();
    }
}
