package org.jeoul.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.verify.Inquiry;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.compare.Diagnosis;
import org.jeoul.similarity.compare.PrintedNumber;
import org.jeoul.similarity.compare.Recomputation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Show the arithmetic of one document's score, and why it is not another number.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul explain my-index \"전세 보증금\" --doc 17",
            "  jeoul explain my-index \"전세 보증금\" --doc 17 --against lucene-bm25",
            "  jeoul explain fruit.jsonl 사과 --doc d1 --expect 0.088"
        })
final class ExplainCommand extends Subcommand {
    @Mixin
    private SourceOptions source = new SourceOptions();

    @Parameters(index = "1", paramLabel = "QUERY", description = "Plain text, never syntax.")
    private String query = "";

    @Option(names = "--doc", required = true, paramLabel = "ID", description = "The document to explain.")
    private String id = "";

    @Option(
            names = "--against",
            paramLabel = "MODEL",
            description =
                    "Sets another model beside it, or a file of an engine's explain JSON, and names what differs.")
    private @Nullable String against;

    @Option(
            names = "--expect",
            paramLabel = "NUMBER",
            description = "Checks the score to the digits given. If it is another, finds the formula that gives"
                    + " the number, and exits with 1.")
    private @Nullable String expect;

    @Option(names = "--tree", description = "Shows the whole tree of arithmetic, in place of a row for each term.")
    private boolean tree;

    @Mixin
    private ModelOptions model = new ModelOptions();

    @Mixin
    private MatchOptions match = new MatchOptions();

    @Override
    public Integer call() throws IOException {
        PrintedNumber expected = expect == null ? null : parse(expect, PrintedNumber::parse);
        Model other = against == null || namesFile(against) ? null : parse(against, Models::parse);
        try (SearchIndex index = source.open()) {
            Inquiry inquiry = new Inquiry(model.ranker(index).matching(match.words()), query, id);
            if (!inquiry.searched().equals(query)) {
                out().println(HitPrinter.searchedInstead(inquiry.searched()));
            }
            InquiryPrinter printer = new InquiryPrinter(out(), id, inquiry.model());
            Recomputation nodes = Recomputation.of(inquiry.explanation());
            if (!inquiry.explanation().isMatch()) {
                printer.printNoMatch(inquiry.overlap());
            } else if (against == null || tree || !nodes.holds()) {
                printer.printScore(inquiry.explanation(), tree);
            }
            if (against != null) {
                printer.printComparison(
                        other != null
                                ? inquiry.against(other)
                                : inquiry.against(
                                        Path.of(against), source.readOptions().encoding()),
                        other != null
                                ? other.toString()
                                : String.valueOf(Path.of(against).getFileName()));
            }
            Diagnosis diagnosis = expected == null ? null : inquiry.expect(expected);
            if (diagnosis != null) {
                printer.printDiagnosis(diagnosis);
            }
            boolean passed =
                    nodes.holds() && (diagnosis == null || diagnosis.figure().isRight());
            return passed ? Jeoul.DONE : Jeoul.CHECK_FAILED;
        }
    }

    private static <T> T parse(String argument, Function<String, T> parser) {
        return BadInputException.onIllegalArgument(() -> parser.apply(argument));
    }

    /** No model's text is a dash, or has a slash or a point before a letter. */
    private static boolean namesFile(String argument) {
        return argument.matches("(?s)-|.*([/\\\\]|\\.\\p{Alpha}{2}).*");
    }
}
