package org.jeoul.experiments.report;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import org.jeoul.experiments.experiment.Results;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.OutputFile;
import org.jeoul.experiments.io.TextFile;

/** The ways to write an experiment's results. In each, text from the collection stays text. */
public enum ReportFormat {
    /** One page that needs no network, with charts and explained rankings. */
    HTML,
    /** The table and its notes. */
    MARKDOWN,
    /** A row for each collection, system and measure, with every digit. */
    CSV,
    /** Every figure, those of each query and grid point included. */
    JSON,
    /** A table for a paper. */
    LATEX;

    /** The format that a file's extension names. */
    public static ReportFormat of(Path file) {
        return switch (TextFile.extension(file)) {
            case "html", "htm" -> HTML;
            case "md", "markdown" -> MARKDOWN;
            case "csv" -> CSV;
            case "json" -> JSON;
            case "tex" -> LATEX;
            default -> throw new BadInputException(file, "a report's name must end in .html, .md, .tex, .csv or .json");
        };
    }

    /** Writes a file, whole or not at all. */
    public void write(Results results, Path file) throws IOException {
        OutputFile.write(file, out -> {
            if (this == CSV) {
                out.write('\uFEFF'); // without it, Excel garbles Hangul
            }
            write(results, out);
        });
    }

    /** Writes the report, and leaves the writer open. */
    public void write(Results results, Writer out) throws IOException {
        switch (this) {
            case HTML -> HtmlReport.write(results, out);
            case MARKDOWN -> MarkdownReport.write(results, out);
            case CSV -> CsvReport.write(results, out);
            case JSON -> JsonReport.write(results, out);
            case LATEX -> LatexReport.write(results, out);
        }
    }
}
