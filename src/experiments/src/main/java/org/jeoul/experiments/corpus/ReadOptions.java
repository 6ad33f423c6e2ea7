package org.jeoul.experiments.corpus;

import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file cannot say about itself. A null or empty value leaves the choice to the reader.
 *
 * @param idColumn the column or JSON key of a document's id
 * @param titleColumn the same for its title
 * @param textColumns the same for its text; several are joined
 * @param unit how much of a plain text file makes a document
 * @param topicFields the parts of a TREC topic that make its query: {@code title}, {@code desc}, {@code narr}
 */
public record ReadOptions(
        @Nullable Charset encoding,
        @Nullable String idColumn,
        @Nullable String titleColumn,
        List<String> textColumns,
        TextUnit unit,
        List<String> topicFields) {

    public static final ReadOptions DEFAULT =
            new ReadOptions(null, null, null, List.of(), TextUnit.LINE, List.of("title"));

    /** How much of a plain text file makes a document. */
    public enum TextUnit {
        LINE,
        PARAGRAPH,
        FILE
    }

    public ReadOptions {
        textColumns = List.copyOf(textColumns);
        topicFields = List.copyOf(topicFields);
    }

    public ReadOptions withEncoding(@Nullable Charset encoding) {
        return new ReadOptions(encoding, idColumn, titleColumn, textColumns, unit, topicFields);
    }

    public ReadOptions withColumns(@Nullable String id, @Nullable String title, List<String> texts) {
        return new ReadOptions(encoding, id, title, texts, unit, topicFields);
    }

    public ReadOptions withUnit(TextUnit unit) {
        return new ReadOptions(encoding, idColumn, titleColumn, textColumns, unit, topicFields);
    }

    public ReadOptions withTopicFields(List<String> topicFields) {
        return new ReadOptions(encoding, idColumn, titleColumn, textColumns, unit, topicFields);
    }
}
