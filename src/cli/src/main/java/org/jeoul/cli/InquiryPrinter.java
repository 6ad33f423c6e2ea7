package org.jeoul.cli;

import static org.jeoul.similarity.compare.PrintedNumber.format;

import java.io.PrintWriter;
import java.util.List;
import org.apache.lucene.search.Explanation;
import org.jeoul.experiments.verify.Overlap;
import org.jeoul.experiments.verify.Overlap.QueryWord;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.Comparison;
import org.jeoul.similarity.compare.Diagnosis;
import org.jeoul.similarity.compare.Figure;

/** Prints the answers of {@code explain}, with an empty line between them. */
final class InquiryPrinter {
    private static final int TOKENS_SHOWN = 200;

    private final PrintWriter out;
    private final String id;
    private final Model model;
    private boolean started;

    InquiryPrinter(PrintWriter out, String id, Model model) {
        this.out = out;
        this.id = id;
        this.model = model;
    }

    private void paragraph() {
        if (started) {
            out.println();
        }
        started = true;
    }

    void printScore(Explanation explanation, boolean wholeTree) {
        paragraph();
        new ScorePrinter(out, wholeTree).print("Document " + id, model, explanation);
    }

    void printNoMatch(Overlap overlap) {
        paragraph();
        Prose.print(out, "", "Document " + id + " does not match: " + reason(overlap) + ".");
        paragraph();
        Prose.print(out, "analyzer  ", overlap.analyzer());
        Prose.print(out, "query     ", tokens(overlap.queryTokens()));
        Prose.print(out, "document  ", tokens(overlap.documentTokens()));
        if (!overlap.terms().isEmpty()) {
            paragraph();
            Table table = new Table("query term", "documents", "in this one").alignRight(1);
            for (QueryWord word : overlap.terms()) {
                String alike = word.alike().isEmpty() ? "no" : "no, but " + String.join(", ", word.alike());
                table.row(word.term(), word.documents(), word.inDocument() ? "yes" : alike);
            }
            table.print(out);
        }
    }

    private String reason(Overlap overlap) {
        if (overlap.queryTokens().isEmpty()) {
            return "the analyzer finds no term in the query";
        }
        return overlap.terms().stream().anyMatch(QueryWord::inDocument)
                ? "under " + model + ", the terms that it shares with the query make no hit"
                : "it shares no term with the query";
    }

    private static String tokens(List<String> tokens) {
        String shown = String.join(" | ", tokens.subList(0, Math.min(TOKENS_SHOWN, tokens.size())));
        int more = tokens.size() - TOKENS_SHOWN;
        return tokens.isEmpty() ? "(no tokens)" : more > 0 ? shown + " | ... and " + more + " more" : shown;
    }

    void printComparison(Comparison comparison, String other) {
        paragraph();
        Table table = new Table("term", "symbol", model.toString(), other, "");
        String term = "";
        for (Comparison.Row row : comparison.rows()) {
            table.row(
                    row.term().equals(term) ? "" : row.term(),
                    row.symbol(),
                    cell(row.left()),
                    cell(row.right()),
                    mark(row.agrees() || isOneSided(row)));
            term = row.term();
        }
        table.row(
                "all terms",
                "score",
                cell(comparison.leftScore()),
                cell(comparison.rightScore()),
                mark(comparison.scoresAgree()));
        table.print(out);
        paragraph();
        if (comparison.scoresAgree()) {
            Prose.print(out, "", "Both give document " + id + " the same score.");
        } else {
            Prose.print(out, "", "Where " + other + " departs from " + model + ":");
            comparison.causes().forEach(cause -> Prose.print(out, "  - ", cause.description()));
        }
    }

    private static boolean isOneSided(Comparison.Row row) {
        return !row.symbol().equals("score") && Double.isNaN(row.left() + row.right());
    }

    private static String cell(double value) {
        return Double.isNaN(value) ? "-" : format(value);
    }

    private static String mark(boolean agrees) {
        return agrees ? "" : "differs";
    }

    void printDiagnosis(Diagnosis diagnosis) {
        paragraph();
        Figure figure = diagnosis.figure();
        String score = figure.printed().formatLike(figure.actual());
        out.println(
                figure.isRight()
                        ? "As expected: " + score + " is " + figure.printed() + " to the digits given."
                        : "Expected " + figure.printed() + ", but the score is " + score + ".");
        diagnosis.lines().forEach(line -> Prose.print(out, "  ", line));
    }
}
