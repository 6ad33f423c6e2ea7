package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;

/** Small test collections, written as BEIR folders. */
public final class Fixtures {
    private Fixtures() {}

    /** Takes JSON Lines, and judgements as "query document grade". */
    public static TestCollection write(Path folder, List<String> corpus, List<String> queries, List<String> judgements)
            throws IOException {
        Files.createDirectories(folder.resolve("qrels"));
        Files.write(folder.resolve("corpus.jsonl"), corpus);
        Files.write(folder.resolve("queries.jsonl"), queries);
        Files.write(folder.resolve("qrels/test.tsv"), judgements);
        return TestCollection.of(folder);
    }

    /** Short documents over few words, so that ties are common. Each query is drawn from a relevant document. */
    static TestCollection random(Path folder) throws IOException {
        Random random = new Random(5);
        List<String> corpus = new ArrayList<>();
        List<String> queries = new ArrayList<>();
        List<String> judgements = new ArrayList<>();
        for (int doc = 0; doc < 120; doc++) {
            String title = words(random, 2);
            corpus.add(String.format(
                    Locale.ROOT,
                    "{\"_id\":\"d%d\",\"title\":\"%s\",\"text\":\"%s\"}",
                    doc,
                    title,
                    words(random, 1 + random.nextInt(doc % 5 == 0 ? 80 : 6))));
            if (doc < 30) {
                queries.add("{\"_id\":\"q" + doc + "\",\"text\":\"" + title + " " + words(random, 1) + "\"}");
                judgements.add("q" + doc + " d" + doc + " 2");
                for (int other : random.ints(30, 120).distinct().limit(6).toArray()) {
                    judgements.add("q" + doc + " d" + other + " " + random.nextInt(2));
                }
            }
        }
        return write(folder, corpus, queries, judgements);
    }

    private static String words(Random random, int count) {
        return random.doubles(count).mapToObj(x -> "w" + (int) (40 * x * x)).collect(Collectors.joining(" "));
    }
}
