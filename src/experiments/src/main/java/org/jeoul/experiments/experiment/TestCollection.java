package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Documents, queries and judgements that belong together.
 *
 * @param corpus a file or a folder of documents, or a BEIR folder
 */
public record TestCollection(String name, Path corpus, Path queries, Path judgements) {

    /** A BEIR folder: {@code corpus.jsonl}, {@code queries.jsonl} and {@code qrels/test.tsv}. */
    public static TestCollection of(Path folder) throws IOException {
        return of(folder, null, null);
    }

    /** A corpus with the given queries and judgements; for a null, those of the BEIR folder that the corpus is. */
    public static TestCollection of(Path corpus, @Nullable Path queries, @Nullable Path judgements) throws IOException {
        if (!Files.exists(corpus)) {
            throw new BadInputException(corpus, "no such file or folder");
        }
        if (!Files.isDirectory(corpus) && (queries == null || judgements == null)) {
            throw new BadInputException(corpus, "is a corpus alone; name its queries and judgements too")
                    .fixedBy("queries", "qrels");
        }
        return new TestCollection(
                String.valueOf(corpus.toAbsolutePath().normalize().getFileName()),
                corpus,
                Topic.fileOf(queries != null ? queries : corpus),
                judgements != null ? judgements : judgementsIn(corpus));
    }

    /** Finds a folder's judgements: the test split if there is one, else the only ones there are. */
    public static Path judgementsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(folder, "is not a BEIR folder, so name the file of judgements too");
        }
        Path splits = folder.resolve("qrels");
        List<Path> found = Files.isDirectory(splits) ? files(splits, "[^.].*") : files(folder, "(?i)qrels.*");
        if (found.size() > 1 && Files.isDirectory(splits)) {
            List<Path> test = files(splits, "(?i)test\\..*");
            found = test.isEmpty() ? found : test;
        }
        if (found.size() != 1) {
            throw new BadInputException(
                            folder,
                            (found.isEmpty() ? "has no qrels/test.tsv" : "has several files of judgements " + found)
                                    + "; name the file of judgements")
                    .fixedBy("qrels");
        }
        return found.getFirst();
    }

    private static List<Path> files(Path folder, String name) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> String.valueOf(entry.getFileName()).matches(name))
                    .sorted()
                    .toList();
        }
    }
}
