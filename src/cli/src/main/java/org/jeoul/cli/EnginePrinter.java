package org.jeoul.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.jeoul.experiments.io.TextFile;
import org.jeoul.experiments.verify.EngineHit;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.compare.PrintedNumber;
import org.jeoul.similarity.compare.Recomputation;
import org.jeoul.similarity.compare.Recomputation.Outcome;
import org.jeoul.similarity.compare.ScoreTree;

/** Prints the findings on engines' explanations, and keeps their totals. */
final class EnginePrinter {
    private final PrintWriter out;
    private final boolean showTrees;
    private int hits;
    private int failures;
    private int incomplete;

    EnginePrinter(PrintWriter out, boolean showTrees) {
        this.out = out;
        this.showTrees = showTrees;
    }

    void print(Path file, EngineHit hit) {
        Recomputation nodes = Recomputation.of(hit.explanation());
        List<String> faults = hit.faults();
        List<Recomputation> unchecked = nodes.find(Outcome.UNCHECKED);
        hits++;
        failures += faults.isEmpty() ? 0 : 1;
        incomplete += faults.isEmpty() && !unchecked.isEmpty() ? 1 : 0;
        String score =
                hit.explanation().isMatch() ? "score " + hit.explanation().getValue() : "no match";
        String source = file.equals(TextFile.STANDARD_INPUT) ? "" : " (" + file + ")";
        Prose.print(out, "", (hit.id().isEmpty() ? "" : "Document " + hit.id() + ", ") + score + source);
        if (showTrees || !nodes.holds()) {
            Prose.printLines(out, "  ", nodes.toString());
        }
        faults.forEach(fault -> Prose.print(out, "  FAILED     ", fault));
        if (faults.isEmpty() && hit.explanation().isMatch()) {
            out.println("  ok         " + Prose.count(nodes.find(Outcome.AGREES).size(), "node") + " recomputed");
        }
        unchecked.stream()
                .map(node -> node.node().getDescription())
                .distinct()
                .forEach(description -> Prose.print(out, "  unchecked  ", description));
        printFormula(ScoreTree.of(hit.explanation()));
        out.println();
    }

    private void printFormula(ScoreTree tree) {
        List<Model> models = tree.models();
        if (models.size() == 1) {
            out.println("  formula    " + models.getFirst() + textbookScore(tree, models.getFirst()));
        } else if (models.size() == 2) {
            out.println("  formula    " + models.getFirst() + " or " + models.getLast());
        }
        tree.boostRemark().ifPresent(remark -> Prose.print(out, "  note       ", remark));
        tree.roundedLengths().forEach(remark -> Prose.print(out, "  note       ", remark));
    }

    private static String textbookScore(ScoreTree tree, Model model) {
        if (!model.name().equals("lucene-bm25")) {
            return "";
        }
        OptionalDouble textbook = tree.scoreUnder(Models.of("bm25", model.options()));
        return ", which lacks the factor k1 + 1"
                + (textbook.isPresent()
                        ? "; with it the score is " + PrintedNumber.format(textbook.getAsDouble())
                        : "");
    }

    void printTotals() {
        if (hits > 0) {
            out.println(Prose.count(hits, "explanation") + ": " + (hits - failures - incomplete) + " confirmed, "
                    + (incomplete == 0 ? "" : incomplete + " confirmed in part, ") + failures + " failed.");
        }
    }

    boolean failed() {
        return failures > 0;
    }
}
