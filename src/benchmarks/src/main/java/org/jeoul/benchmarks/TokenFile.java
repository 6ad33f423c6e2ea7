package org.jeoul.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.util.BytesRef;

/** Texts that are already analysed, as a file that Python reads too: a line each, with tabs between the tokens. */
final class TokenFile {
    private TokenFile() {}

    static void writeLine(Writer out, Analyzer analyzer, String text) throws IOException {
        StringJoiner line = new StringJoiner("\t", "", "\n");
        try (TokenStream tokens = analyzer.tokenStream("", text)) {
            CharTermAttribute term = tokens.getAttribute(CharTermAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                line.add(term.toString().replace('\t', ' ').replace('\n', ' ').replace('\r', ' '));
            }
            tokens.end();
        }
        out.write(line.toString());
    }

    /** Equal tokens share one object, as they do on the Python side. */
    static List<BytesRef[]> read(Path file) throws IOException {
        Map<String, BytesRef> vocabulary = new HashMap<>();
        try (BufferedReader lines = Files.newBufferedReader(file, UTF_8)) {
            return lines.lines()
                    .map(line -> Arrays.stream(line.split("\t"))
                            .filter(token -> !token.isEmpty())
                            .map(token -> vocabulary.computeIfAbsent(token, text -> new BytesRef(text)))
                            .toArray(BytesRef[]::new))
                    .toList();
        }
    }

    /** Plays back one text's tokens. */
    static final class Replay extends TokenStream {
        private final BytesTermAttribute term = addAttribute(BytesTermAttribute.class);
        private BytesRef[] tokens = {};
        private int next;

        void set(BytesRef[] tokens) {
            this.tokens = tokens;
            this.next = 0;
        }

        @Override
        public boolean incrementToken() {
            if (next == tokens.length) {
                return false;
            }
            clearAttributes();
            term.setBytesRef(tokens[next++]);
            return true;
        }
    }
}
