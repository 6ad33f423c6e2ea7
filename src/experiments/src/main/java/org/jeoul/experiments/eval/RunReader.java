package org.jeoul.experiments.eval;

import static org.jeoul.experiments.io.BadInputException.quote;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.apache.lucene.util.ArrayUtil;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/** Reads a run whose lines may come in any order. */
final class RunReader extends PairFile {
    private static final int COLUMNS = 6;

    private final SequencedMap<String, Hits> byQuery = new LinkedHashMap<>();
    private @Nullable String tag;
    private String currentQuery = "";
    private Hits current = new Hits();

    private static final class Hits {
        final Ranking.Builder ranking = new Ranking.Builder();
        int[] lines = new int[0];
        int size;
        boolean trimmed;
    }

    private RunReader() {
        super(List.of("score", "sim", "similarity", "점수"));
    }

    static Run readRun(Path path, @Nullable Charset encoding) throws IOException {
        RunReader reader = new RunReader();
        reader.read(path, encoding);
        if (reader.byQuery.isEmpty()) {
            throw new BadInputException(path, "holds no ranked documents");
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

    @Override
    boolean fits(int columns) {
        return columns >= COLUMNS;
    }

    @Override
    String layout() {
        return "6 columns (query, Q0, document, rank, score, run name) or a header that names query-id, doc-id and score";
    }

    @Override
    void addLine(List<String> cells, Place place) {
        tag = cells.get(COLUMNS - 1);
        // Words after the run's name are ignored, as in trec_eval, unless they show that the columns have slipped.
        if (cells.size() > COLUMNS && !Double.isNaN(number(tag))) {
            throw place.error("found " + cells.size() + " columns, not 6; write a space in an id as %20");
        }
        add(cells.get(0), cells.get(2), cells.get(4), place);
    }

    @Override
    void add(String query, String document, String value, Place place) {
        double score = number(value);
        if (Double.isNaN(score)) {
            throw place.error("the score " + quote(value) + " is not a number such as 12.5");
        }
        if (!query.equals(currentQuery)) {
            if (!current.trimmed) { // once only: queries may take turns line by line
                current.ranking.trim();
                current.trimmed = true;
            }
            currentQuery = query;
            current = byQuery.computeIfAbsent(TrecFormat.id(query), unused -> new Hits());
        }
        current.ranking.add(document, score);
        current.lines = ArrayUtil.grow(current.lines, current.size + 1);
        current.lines[current.size++] = Math.toIntExact(place.line());
    }
}
