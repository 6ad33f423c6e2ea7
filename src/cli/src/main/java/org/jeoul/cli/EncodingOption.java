package org.jeoul.cli;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --encoding}, for commands that read files other than corpora. */
class EncodingOption {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Encoding of the input files. Default: UTF-8, UTF-16 or CP949, as detected.")
    private @Nullable Charset encoding;

    /** Null leaves it to detection. */
    @Nullable
    Charset encoding() {
        return encoding;
    }
}
