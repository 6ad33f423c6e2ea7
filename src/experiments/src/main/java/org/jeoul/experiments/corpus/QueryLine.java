package org.jeoul.experiments.corpus;

import java.io.IOException;
import org.jeoul.experiments.io.Place;

/** A query on a line of its own, whose format owes nothing to the lines around it. */
final class QueryLine {
    private QueryLine() {}

    static Topic parse(String line, Place place, ReadOptions options) throws IOException {
        String text = line.replace("\uFEFF", "").strip();
        String number = Long.toString(place.line());
        if (text.startsWith("{")) {
            Document record = Columns.ofQueries(options).document(EmbeddedJson.object(text, place), place);
            return new Topic(
                    record.id().isEmpty() ? number : record.id(), record.text(), record.vector(), record.metadata());
        }
        String[] cells = text.split("\t", -1);
        return cells.length == 2 ? new Topic(cells[0].strip(), cells[1].strip()) : new Topic(number, text);
    }
}
