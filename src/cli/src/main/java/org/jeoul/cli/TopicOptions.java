package org.jeoul.cli;

import java.util.List;
import org.jeoul.experiments.corpus.ReadOptions;
import picocli.CommandLine.Option;

/** How to read a file of queries. */
final class TopicOptions {
    @Option(
            names = "--topic-fields",
            paramLabel = "PART",
            split = ",",
            description = "Parts of a TREC topic to search with: title (default), desc, narr.")
    private List<String> fields = ReadOptions.DEFAULT.topicFields();

    ReadOptions addTo(ReadOptions options) {
        return options.withTopicFields(fields);
    }
}
