package org.jeoul.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import org.apache.lucene.util.IOConsumer;

/** What the commands on term weights share in printing. */
final class WeightOutput {
    private static final int DECIMALS = 6;

    enum Format {
        TABLE,
        JSON
    }

    private WeightOutput() {}

    /** Many times as fast as {@link String#format}, which would be most of the time of {@code keywords}. */
    static String rounded(double weight) {
        return BigDecimal.valueOf(Math.round(weight * Math.pow(10, DECIMALS)), DECIMALS)
                .toPlainString();
    }

    /** Prints one object on one line. */
    static void printJson(PrintWriter out, IOConsumer<JsonGenerator> fields) throws IOException {
        try (JsonGenerator json = Json.FACTORY.createGenerator(out)) {
            json.writeStartObject();
            fields.accept(json);
            json.writeEndObject();
        }
        out.println();
    }

    private static final class Json {
        static final JsonFactory FACTORY = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                .build();
    }
}
