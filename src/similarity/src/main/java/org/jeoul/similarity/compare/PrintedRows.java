package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jeoul.similarity.compare.Counts.Clause;
import org.jeoul.similarity.compare.Counts.Text;

/** A proof that needs no search: a document's normalised weights have length 1, whatever the tf and idf. */
final class PrintedRows {
    private PrintedRows() {}

    /** Returns a remark for each weight whose document's printed weights cannot have length 1. */
    static Map<Figure, String> impossible(Formula stated, List<Figure> figures) {
        Map<Figure, String> remarks = new LinkedHashMap<>();
        int power = stated.has(Variants.L2) ? 2 : stated.has(Variants.L1) ? 1 : 0;
        if (power == 0) {
            return remarks;
        }
        IdentityHashMap<Text, Map<String, Figure>> rows = new IdentityHashMap<>();
        for (Figure figure : figures) {
            List<Clause> clauses = figure.counts().clauses();
            if (figure.part() == Part.WEIGHT
                    && clauses.size() == 1
                    && clauses.get(0).counts().count() > 0) {
                rows.computeIfAbsent(clauses.get(0).text(), text -> new LinkedHashMap<>())
                        .putIfAbsent(clauses.get(0).term(), figure);
            }
        }
        rows.forEach((text, cells) -> {
            List<Figure> row = new ArrayList<>(cells.values());
            boolean whole = row.size() == text.distinct();
            double length = length(row, power, 0);
            if (length > 0 && (length(row, power, -1) > 1 || (whole && length(row, power, 1) < 1))) {
                String remark = String.format(
                        Locale.ROOT,
                        "The document's printed weights have length %s, not 1: no L%d-normalised model gives them.",
                        PrintedNumber.format(Math.round(length * 1e4) / 1e4),
                        power);
                row.forEach(figure -> remarks.put(figure, remark));
            }
        });
        return remarks;
    }

    /** Returns the row's length, with each weight at the lower end of its rounding, as printed, or at the upper. */
    private static double length(List<Figure> row, int power, int end) {
        double sum = 0;
        for (Figure figure : row) {
            PrintedNumber printed = figure.printed();
            sum += Math.pow(Math.max(0, Math.abs(printed.value()) + end * printed.tolerance()), power);
        }
        return Math.pow(sum, 1.0 / power);
    }
}
