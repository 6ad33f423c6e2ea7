package org.jeoul.experiments.eval;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.Place;
import org.jspecify.annotations.Nullable;

/** Relevance judgements ("qrels"): for each query, the grades of some documents. */
public final class Judgements {
    private final Map<String, Map<String, Integer>> grades;

    private Judgements(Map<String, Map<String, Integer>> grades) {
        this.grades = grades;
    }

    /** Copies grades, given by query and then by document. */
    public static Judgements of(Map<String, Map<String, Integer>> grades) {
        Judgements judgements = new Judgements(new LinkedHashMap<>());
        grades.forEach((query, documents) -> documents.forEach((id, grade) -> judgements.put(query, id, grade)));
        return judgements;
    }

    /** Reads TREC's four columns, BEIR's three, or a table with named columns; gzipped or not. */
    public static Judgements read(Path path) throws IOException {
        return read(path, null);
    }

    /** Reads a file in the given encoding or, if that is null, in the detected one. */
    public static Judgements read(Path path, @Nullable Charset encoding) throws IOException {
        Judgements judgements = new Judgements(new LinkedHashMap<>());
        judgements.new Reader().read(path, encoding);
        if (judgements.grades.isEmpty()) {
            throw new BadInputException(path, "holds no judgements");
        }
        return judgements;
    }

    /** The judged queries, in the order given and as {@link TrecFormat#id} spells them. */
    public Set<String> queries() {
        return Collections.unmodifiableSet(grades.keySet());
    }

    /** A query's grades by document; empty if it is not judged. */
    public Map<String, Integer> grades(String query) {
        return Collections.unmodifiableMap(grades.getOrDefault(TrecFormat.id(query), Map.of()));
    }

    /** Writes TREC's four columns, which trec_eval reads. */
    public void write(Appendable out) throws IOException {
        for (String query : queries()) {
            for (Map.Entry<String, Integer> judged : grades(query).entrySet()) {
                out.append(query + " 0 " + judged.getKey() + " " + judged.getValue() + "\n");
            }
        }
    }

    private @Nullable Integer put(String query, String document, int grade) {
        return grades.computeIfAbsent(TrecFormat.id(query), unused -> new LinkedHashMap<>())
                .put(TrecFormat.id(document), grade);
    }

    private final class Reader extends PairFile {
        /** Fixed by the first line, or a line that lost a column would pass for the other layout. */
        private int columns;

        Reader() {
            super(List.of("score", "relevance", "rel", "grade", "label", "judgement", "judgment", "관련도"));
        }

        @Override
        boolean fits(int found) {
            return columns == 0 ? found == 3 || found == 4 : found == columns;
        }

        @Override
        String layout() {
            return columns == 3 ? "3 columns (query, document, grade)" : "4 columns (query, 0, document, grade)";
        }

        @Override
        void addLine(List<String> cells, Place place) {
            columns = cells.size();
            add(cells.getFirst(), cells.get(columns - 2), cells.getLast(), place);
        }

        @Override
        void add(String query, String document, String value, Place place) {
            double grade = number(value);
            if (grade != (int) grade) {
                throw place.error("the grade " + BadInputException.quote(value) + " is not a whole number");
            }
            Integer earlier = put(query, document, (int) grade);
            if (earlier != null && earlier != grade) {
                throw place.error("document " + BadInputException.quote(document) + " is judged twice for query "
                        + BadInputException.quote(query) + ", as " + earlier + " and as " + value);
            }
        }
    }
}
