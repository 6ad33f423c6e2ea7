package org.jeoul.experiments.corpus;

import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file cannot say about itself. A null or empty value leaves the choice to the reader.
 *
 * @param idColumn the column or JSON key of a document's id; dots lead to a nested key
 * @param titleColumn the same for its title
 * @param textColumns the same for its text; several are joined
 * @param unit how much of a plain text file makes a document
 * @param topicFields the parts of a TREC topic that make its query: {@code title}, {@code desc}, {@code narr}
 * @param vectorColumn the column or JSON key of a document's vector
 * @param passages the size of passages, where text is cut into them
 * @param tokenColumn the column or JSON key of the user's own tokens, which then stand for title and text
 */
public record ReadOptions(
        @Nullable Charset encoding,
        @Nullable String idColumn,
        @Nullable String titleColumn,
        List<String> textColumns,
        TextUnit unit,
        List<String> topicFields,
        @Nullable String vectorColumn,
        @Nullable PassageSize passages,
        @Nullable String tokenColumn) {

    public static final ReadOptions DEFAULT =
            new ReadOptions(null, null, null, List.of(), TextUnit.AUTO, List.of("title"));

    /** How much of a plain text file makes a document. */
    public enum TextUnit {
        LINE,
        PARAGRAPH,
        FILE,
        /** Overlapping passages, cut at headings and sentences. */
        PASSAGE,
        /** Passages of Markdown, and lines of other text. */
        AUTO
    }

    public ReadOptions {
        textColumns = List.copyOf(textColumns);
        topicFields = List.copyOf(topicFields);
    }

    public ReadOptions(
            @Nullable Charset encoding,
            @Nullable String idColumn,
            @Nullable String titleColumn,
            List<String> textColumns,
            TextUnit unit,
            List<String> topicFields) {
        this(encoding, idColumn, titleColumn, textColumns, unit, topicFields, null, null, null);
    }

    public ReadOptions withEncoding(@Nullable Charset encoding) {
        return new ReadOptions(
                encoding, idColumn, titleColumn, textColumns, unit, topicFields, vectorColumn, passages, tokenColumn);
    }

    public ReadOptions withColumns(@Nullable String id, @Nullable String title, List<String> texts) {
        return new ReadOptions(encoding, id, title, texts, unit, topicFields, vectorColumn, passages, tokenColumn);
    }

    public ReadOptions withVectorColumn(@Nullable String vector) {
        return new ReadOptions(
                encoding, idColumn, titleColumn, textColumns, unit, topicFields, vector, passages, tokenColumn);
    }

    /** Makes the text of documents and queries their tokens, parted by spaces; a space in a token becomes U+00A0. */
    public ReadOptions withTokenColumn(@Nullable String tokens) {
        return new ReadOptions(
                encoding, idColumn, titleColumn, textColumns, unit, topicFields, vectorColumn, passages, tokens);
    }

    public ReadOptions withUnit(TextUnit unit) {
        return new ReadOptions(
                encoding, idColumn, titleColumn, textColumns, unit, topicFields, vectorColumn, passages, tokenColumn);
    }

    /** Cuts Markdown and other plain text into passages of this size. */
    public ReadOptions withPassages(PassageSize size) {
        return new ReadOptions(
                encoding,
                idColumn,
                titleColumn,
                textColumns,
                TextUnit.PASSAGE,
                topicFields,
                vectorColumn,
                size,
                tokenColumn);
    }

    public ReadOptions withTopicFields(List<String> topicFields) {
        return new ReadOptions(
                encoding, idColumn, titleColumn, textColumns, unit, topicFields, vectorColumn, passages, tokenColumn);
    }
}
