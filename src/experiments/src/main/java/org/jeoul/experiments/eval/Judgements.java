package org.jeoul.experiments.eval;

import static org.jeoul.experiments.io.BadInputException.quote;

import java.io.IOException;
import java.math.BigDecimal;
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
    private final Map<String, Map<String, Double>> grades;

    private Judgements(Map<String, Map<String, Double>> grades) {
        this.grades = grades;
    }

    /** Copies grades, given by query and then by document. */
    public static Judgements of(Map<String, ? extends Map<String, ? extends Number>> grades) {
        Judgements judgements = new Judgements(new LinkedHashMap<>());
        grades.forEach(
                (query, documents) -> documents.forEach((id, grade) -> judgements.put(query, id, grade.doubleValue())));
        return judgements;
    }

    /** Reads TREC's four columns, BEIR's three, a table with named columns or JSON. A pair with no grade has 1. */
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
    public Map<String, Double> grades(String query) {
        return Collections.unmodifiableMap(grades.getOrDefault(TrecFormat.id(query), Map.of()));
    }

    /** Writes TREC's four columns, which trec_eval reads. */
    public void write(Appendable out) throws IOException {
        for (String query : queries()) {
            for (Map.Entry<String, Double> judged : grades(query).entrySet()) {
                out.append(query + " 0 " + judged.getKey() + " " + format(judged.getValue()) + "\n");
            }
        }
    }

    /** Prints a grade, a whole one without a point. */
    public static String format(double grade) {
        return BigDecimal.valueOf(grade).stripTrailingZeros().toPlainString();
    }

    private @Nullable Double put(String query, String document, double grade) {
        return grades.computeIfAbsent(TrecFormat.id(query), unused -> new LinkedHashMap<>())
                .put(TrecFormat.id(document), grade);
    }

    private final class Reader extends PairFile {
        private static final List<String> GRADE_COLUMNS =
                List.of("score", "relevance", "rel", "grade", "label", "judgement", "judgment", "관련도");

        @Override
        boolean fits(int columns) {
            return columns >= 2 && columns <= 4;
        }

        @Override
        String layout(int columns) {
            return switch (columns) {
                case 2 -> "2 columns (query, document)";
                case 3 -> "3 columns (query, document, grade)";
                default -> "4 columns (query, 0, document, grade)";
            };
        }

        @Override
        Pair pair(List<String> cells, Place place) {
            return cells.size() == 2
                    ? new Pair(cells.getFirst(), cells.getLast(), "1")
                    : new Pair(cells.getFirst(), cells.get(cells.size() - 2), cells.getLast());
        }

        @Override
        Values values(PairColumns columns) {
            // A column that is not known might hold the grades, and then not every pair is relevant.
            return columns.hasOnlyIdsAndText() ? (row, place) -> "1" : columns.require(GRADE_COLUMNS);
        }

        @Override
        String valueInList(int rank) {
            return "1";
        }

        @Override
        void add(Pair pair, Place place) {
            double grade = number(pair.value());
            if (!Double.isFinite(grade)) {
                throw place.error("the grade " + quote(pair.value()) + " is not a number such as 2 or 0.5");
            }
            Double earlier = put(pair.query(), pair.document(), grade);
            if (earlier != null && earlier != grade) {
                throw place.error("document " + quote(pair.document()) + " is judged twice for query "
                        + quote(pair.query()) + ", as " + format(earlier) + " and as " + pair.value());
            }
        }
    }
}
