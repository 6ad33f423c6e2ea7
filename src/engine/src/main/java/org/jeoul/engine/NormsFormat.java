package org.jeoul.engine;

import static org.jeoul.engine.SimilarityTypes.EXACT_LENGTHS;
import static org.jeoul.engine.SimilarityTypes.SIMILARITIES;
import static org.jeoul.engine.SimilarityTypes.similarity;
import static org.jeoul.engine.SimilarityTypes.similarityNames;

import java.util.Map;
import java.util.TreeMap;

/**
 * Keeps wide norms and Lucene's own apart. Merged into one field, they would break the order that pruning relies on.
 *
 * <p>A field is tied to its similarity's name for life, but what the name stands for may change while the index is
 * closed. So each similarity that is born with exact lengths gets a mark, a final and private index setting, and from
 * then on exactly the marked names must write wide norms.
 */
public final class NormsFormat {
    /** The prefix of the marks. A similarity's name follows, and the value is the version of the stored format. */
    public static final String MARKS = "index.jeoul.wide_norms.";

    private static final String VERSION = "1";

    private NormsFormat() {}

    /** Returns the settings to add to an index that is being created empty with these. */
    public static Map<String, String> markNewIndex(EngineSettings index) {
        Map<String, String> added = new TreeMap<>();
        for (String name : similarityNames(index)) {
            EngineSettings similarity = similarity(index, name);
            if (SimilarityTypes.isOurs(similarity) && similarity.flag(EXACT_LENGTHS, true)) {
                added.put(SIMILARITIES + name + "." + EXACT_LENGTHS, "true");
                added.put(MARKS + name, VERSION);
            }
        }
        return added;
    }

    /** Throws if an index with these settings would write norms of another kind than it holds. */
    public static void check(EngineSettings index) {
        // A template is validated as an index that was never created, and so never marked.
        if (index.text("index.creation_date").isEmpty()) {
            return;
        }
        Map<String, String> marks = index.under(MARKS).except();
        marks.forEach((name, version) -> checkMarked(index, name, version));
        for (String name : similarityNames(index)) {
            if (!marks.containsKey(name) && writesWideNorms(similarity(index, name))) {
                throw new IllegalArgumentException("similarity [" + name + "] cannot have " + EXACT_LENGTHS
                        + ", because the index was created without them and holds Lucene's rounded lengths;"
                        + " reindex into a new index");
            }
        }
    }

    private static void checkMarked(EngineSettings index, String name, String version) {
        if (!version.equals(VERSION)) {
            throw new IllegalArgumentException("similarity [" + name + "] stores lengths in format " + version
                    + ", and this release of Jeoul knows format " + VERSION + " only");
        }
        if (!writesWideNorms(similarity(index, name))) {
            throw new IllegalArgumentException("similarity [" + name + "] has stored exact lengths, which must not"
                    + " be mixed with Lucene's rounded ones, so it must keep a jeoul type and " + EXACT_LENGTHS
                    + ": true; for the stock scores use type jeoul with model lucene-bm25 or elasticsearch-bm25,"
                    + " or reindex");
        }
    }

    private static boolean writesWideNorms(EngineSettings similarity) {
        return SimilarityTypes.isOurs(similarity) && similarity.flag(EXACT_LENGTHS, false);
    }
}
