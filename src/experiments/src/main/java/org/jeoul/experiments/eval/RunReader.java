package org.jeoul.experiments.eval;

import static org.jeoul.experiments.io.BadInputException.quote;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import org.apache.lucene.util.ArrayUtil;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/** Reads a run whose lines may come in any order. */
final class RunReader extends PairFile {
    private static final int COLUMNS = 6;
    private static final int MS_MARCO_COLUMNS = 3;
    private static final List<String> SCORE_COLUMNS = List.of("score", "sim", "similarity", "점수");
    private static final List<String> RANK_COLUMNS = List.of("rank", "순위");

    private final SequencedMap<String, Hits> byQuery = new LinkedHashMap<>();
    private @Nullable String tag;
    private boolean valuesAreUnnamed;
    private String currentQuery = "";
    private Hits current = new Hits();

    private static final class Hits {
        final Ranking.Builder ranking = new Ranking.Builder();
        int[] lines = new int[0];
        int size;
        boolean trimmed;
    }

    private RunReader() {}

    static Run readRun(Path path, @Nullable Charset encoding) throws IOException {
        RunReader reader = new RunReader();
        reader.read(path, encoding);
        if (reader.byQuery.isEmpty()) {
            throw new BadInputException(path, "holds no ranked documents");
        }
        if (reader.valuesAreUnnamed && reader.valuesAreRanks(path)) {
            reader.byQuery.values().forEach(hits -> hits.ranking.negate());
        }
        Map<String, Ranking> rankings = new LinkedHashMap<>();
        while (!reader.byQuery.isEmpty()) {
            Map.Entry<String, Hits> next = reader.byQuery.pollFirstEntry(); // so the run is never in memory twice
            String query = next.getKey();
            Hits hits = next.getValue();
            try {
                rankings.put(query, hits.ranking.build());
            } catch (Ranking.DuplicateException e) {
                throw new BadInputException(
                        path, hits.lines[e.position], e.getMessage() + " for query " + quote(query));
            }
        }
        return new Run(reader.tag != null ? reader.tag : String.valueOf(path.getFileName()), rankings);
    }

    /** MS MARCO's third column is a rank, but other programs put a score there, and the two run opposite ways. */
    private boolean valuesAreRanks(Path path) {
        boolean whole = true;
        boolean distinct = true;
        boolean rises = false;
        boolean falls = false;
        double least = Double.POSITIVE_INFINITY;
        for (Hits hits : byQuery.values()) {
            double[] values = hits.ranking.scores();
            whole &= Arrays.stream(values).allMatch(value -> value >= 0 && value % 1 == 0);
            rises |= IntStream.range(1, values.length).anyMatch(i -> values[i] > values[i - 1]);
            falls |= IntStream.range(1, values.length).anyMatch(i -> values[i] < values[i - 1]);
            Arrays.sort(values);
            distinct &= IntStream.range(1, values.length).allMatch(i -> values[i] != values[i - 1]);
            least = Math.min(least, values[0]);
        }
        // Lines come best first or in no order, so a reading that would reverse every ranking is in doubt.
        boolean ranks = whole && distinct && least <= 1 && (rises || !falls);
        boolean scores = !whole && (falls || !rises);
        if (!ranks && !scores) {
            throw new BadInputException(
                    path,
                    "the third column could hold ranks or scores; add a header such as qid, docid, rank"
                            + " or qid, docid, score");
        }
        return ranks;
    }

    @Override
    boolean fits(int columns) {
        return columns == MS_MARCO_COLUMNS || columns >= COLUMNS;
    }

    @Override
    boolean isSameLayout(int first, int columns) {
        return Math.min(first, COLUMNS) == Math.min(columns, COLUMNS);
    }

    @Override
    String layout(int columns) {
        return columns == MS_MARCO_COLUMNS
                ? "3 columns (query, document, rank)"
                : "6 columns (query, Q0, document, rank, score, run name) or a header that names query-id, doc-id and score";
    }

    @Override
    Pair pair(List<String> cells, Place place) {
        if (cells.size() == MS_MARCO_COLUMNS) {
            valuesAreUnnamed = true;
            return new Pair(cells.get(0), cells.get(1), cells.get(2));
        }
        tag = cells.get(COLUMNS - 1);
        // Words after the run's name are ignored, as in trec_eval, unless they show that the columns have slipped.
        if (cells.size() > COLUMNS && !Double.isNaN(number(tag))) {
            throw place.error("found " + cells.size() + " columns, not 6; write a space in an id as %20");
        }
        return new Pair(cells.get(0), cells.get(2), cells.get(4));
    }

    @Override
    Values values(PairColumns columns) {
        if (columns.has(SCORE_COLUMNS) || !columns.has(RANK_COLUMNS)) {
            return columns.require(SCORE_COLUMNS);
        }
        Values ranks = columns.require(RANK_COLUMNS);
        return (row, place) -> "-" + ranks.apply(row, place);
    }

    @Override
    String valueInList(int rank) {
        return "-" + rank;
    }

    @Override
    void addQuery(String query) {
        if (!query.equals(currentQuery)) {
            if (!current.trimmed) { // once only: queries may take turns line by line
                current.ranking.trim();
                current.trimmed = true;
            }
            currentQuery = query;
            current = byQuery.computeIfAbsent(TrecFormat.id(query), unused -> new Hits());
        }
    }

    @Override
    void add(Pair pair, Place place) {
        double score = number(pair.value());
        if (Double.isNaN(score)) {
            throw place.error("the score " + quote(pair.value()) + " is not a number such as 12.5");
        }
        addQuery(pair.query());
        current.ranking.add(pair.document(), score);
        current.lines = ArrayUtil.grow(current.lines, current.size + 1);
        current.lines[current.size++] = Math.toIntExact(place.line());
    }
}
