package org.jeoul.engine;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.Analyzer;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jspecify.annotations.Nullable;

/**
 * One of a field's analyzers, taken apart as far as Korean evidence needs.
 *
 * @param whole the analyzer as the engine runs it
 * @param korean what splits its text, or null if neither the analyzer nor its tokenizer is {@code jeoul_korean}
 * @param charFilters what the text passes before that
 */
public record FieldAnalyzer(
        Analyzer whole, @Nullable KoreanSearchAnalyzer korean, List<UnaryOperator<Reader>> charFilters) {

    /** An analyzer that is not made of parts. */
    public static FieldAnalyzer of(Analyzer whole) {
        return new FieldAnalyzer(whole, whole instanceof MultiFieldAnalyzer ours ? ours.korean : null, List.of());
    }

    public boolean isKorean() {
        return korean != null;
    }

    /**
     * An engine parses mappings without their analyzers when it starts, or opens, restores or upgrades an index. What it
     * puts in their place refuses to analyse.
     */
    boolean isPlaceholder(String field) {
        try {
            whole.tokenStream(field, "").close();
            return false;
        } catch (UnsupportedOperationException e) {
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether this is of the type {@code jeoul_korean}, and so has no filters that we do not know. */
    boolean isAllOurs() {
        return whole instanceof MultiFieldAnalyzer;
    }

    KoreanSearchAnalyzer splitter() {
        return Objects.requireNonNull(korean);
    }

    /** Returns an analyzer of evidence about the same text and words. Token filters are for morphemes alone. */
    public Analyzer of(Evidence evidence) {
        return new Analyzer() {
            @Override
            protected Reader initReader(String field, Reader text) {
                return filtered(text);
            }

            @Override
            protected TokenStreamComponents createComponents(String field) {
                return new TokenStreamComponents(splitter().tokenizer(evidence));
            }
        };
    }

    /** Returns how many words a query has, each with its other readings and synonyms. */
    public int countWords(String field, String query) throws IOException {
        return TokenGraph.ofQuery(whole, field, query).stretches().size();
    }

    Reader filtered(Reader text) {
        for (UnaryOperator<Reader> filter : charFilters) {
            text = filter.apply(text);
        }
        return text;
    }

    String filtered(String text) throws IOException {
        if (charFilters.isEmpty()) {
            return text;
        }
        try (Reader reader = filtered(new StringReader(text))) {
            StringWriter result = new StringWriter();
            reader.transferTo(result);
            return result.toString();
        }
    }
}
