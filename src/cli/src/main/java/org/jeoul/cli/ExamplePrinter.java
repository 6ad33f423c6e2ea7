package org.jeoul.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jeoul.experiments.verify.Finding;
import org.jeoul.experiments.verify.Finding.Status;
import org.jeoul.experiments.verify.WorkedExample;
import org.jeoul.experiments.verify.WorkedExample.Section;

/** Prints the findings on worked examples, and keeps their totals. */
final class ExamplePrinter {
    private static final String REMARK_INDENT = " ".repeat("  misprint  ".length());
    private static final int LONGEST_CELL = 12;

    private final PrintWriter out;
    private final List<Status> statuses = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    ExamplePrinter(PrintWriter out) {
        this.out = out;
    }

    void print(Path file, WorkedExample example, List<Section> sections) {
        Prose.print(out, "", example.title().isEmpty() ? file.toString() : example.title() + " (" + file + ")");
        if (!example.source().isEmpty()) {
            Prose.print(out, "Source: ", example.source());
        }
        String note = "";
        for (Section section : sections) {
            out.println();
            if (!section.note().equals(note) && !section.note().isEmpty()) {
                Prose.print(out, "  ", section.note());
            }
            note = section.note();
            out.println("  Model " + section.model() + ", analyzer " + section.analyzer());
            printFindings(section.findings());
            for (Finding finding : section.findings()) {
                statuses.add(finding.status());
                if (finding.status() == Status.FAILED) {
                    failures.add(file + ":" + finding.line() + ": " + finding.subject());
                }
            }
        }
        out.println();
    }

    private void printFindings(List<Finding> findings) {
        Table table = new Table("", "figure", "printed", "computed");
        for (Finding finding : findings) {
            String status = switch (finding.status()) {
                case CONFIRMED -> "ok";
                case MISPRINT -> "misprint";
                case FAILED -> "FAILED";
            };
            table.row(
                    status + " ".repeat("misprint".length() - status.length()),
                    finding.subject(),
                    cell(finding.printed()),
                    cell(finding.computed()));
        }
        List<String> lines = Prose.lines(table);
        out.println("  " + lines.getFirst());
        for (int i = 0; i < findings.size(); i++) {
            out.println("  " + lines.get(i + 1));
            // A run of figures with one diagnosis has it once, below the last.
            List<String> remarks = findings.get(i).remarks();
            if (i + 1 == findings.size() || !findings.get(i + 1).remarks().equals(remarks)) {
                remarks.forEach(remark -> Prose.print(out, REMARK_INDENT + "| ", remark));
            }
        }
    }

    /** Shortens a list of words; where two lists differ, the remarks say how. */
    private static String cell(String value) {
        int cut = value.indexOf(", ", LONGEST_CELL);
        return cut < 0 ? value : value.substring(0, cut) + ", ...";
    }

    void printTotals() {
        if (!statuses.isEmpty()) {
            out.println(Prose.count(statuses.size(), "figure") + ": " + count(Status.CONFIRMED) + " confirmed, "
                    + Prose.count(count(Status.MISPRINT), "known misprint") + ", " + failures.size() + " failed.");
            failures.forEach(failure -> out.println("  " + Table.printable(failure)));
        }
    }

    private long count(Status wanted) {
        return statuses.stream().filter(status -> status == wanted).count();
    }

    boolean failed() {
        return !failures.isEmpty();
    }
}
