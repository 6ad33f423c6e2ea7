package org.jeoul.experiments.corpus;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jeoul.experiments.io.TextFile;

/** JSON objects one after another, as in JSON Lines, or in an array. */
final class JsonRecords {
    private JsonRecords() {}

    static void read(TextFile file, Records records) throws IOException {
        if (StoreRecords.read(file, records)) {
            return;
        }
        Place unfinished = null;
        try (JsonParser json = Json.FACTORY.createParser(file)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    file.startRecord();
                    unfinished = file.place();
                    records.add(
                            records.columns.document(Exports.unwrap(Json.object(json), unfinished), unfinished),
                            unfinished);
                    unfinished = null;
                } else if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
                    throw file.error("expected a JSON object such as {\"_id\": \"1\", \"text\": \"...\"}, but found "
                            + BadInputException.quote(json.getText()));
                }
            }
        } catch (JsonProcessingException e) {
            throw unfinished != null ? unfinished.error(Json.cause(e)) : file.error(Json.cause(e));
        }
    }
}
