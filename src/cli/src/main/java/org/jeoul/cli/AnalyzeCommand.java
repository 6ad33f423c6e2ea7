package org.jeoul.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.index.Token;
import org.jeoul.korean.Evidence;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Shows the terms of a text, with their tags and offsets.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  jeoul analyze \"환불 불가능\" --against nori",
            "  jeoul analyze \"ORA-00942 오류\" --evidence",
            "  jeoul analyze \"갤럭시탭 케이스\" --index my-index"
        })
final class AnalyzeCommand extends Subcommand {
    enum Format {
        TABLE,
        JSON
    }

    @Parameters(paramLabel = "TEXT", description = "The text.")
    private String text = "";

    @Option(names = "--against", paramLabel = "NAME", description = "Shows another analyzer beside it, such as nori.")
    private @Nullable String against;

    @Option(names = "--evidence", description = "Shows the korean analyzer's bigrams and first words too.")
    private boolean evidence;

    @Option(names = "--index", paramLabel = "DIR", description = "Analyses as this index does.")
    private @Nullable Path index;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default) or json.")
    private Format format = Format.TABLE;

    @Mixin
    private AnalysisOptions options = new AnalysisOptions();

    @Mixin
    private EncodingOption input = new EncodingOption();

    @Override
    public Integer call() throws IOException {
        Analysis analysis = analysis();
        Map<String, List<Token>> streams = new LinkedHashMap<>();
        for (Evidence kind : evidence ? analysis.evidence() : List.of(Evidence.MORPHEMES)) {
            String name =
                    kind == Evidence.MORPHEMES ? analysis.name() : kind.name().toLowerCase(Locale.ROOT);
            streams.put(name, Token.ofQuery(analysis.analyzer(kind), text));
        }
        if (against != null) {
            String name = streams.containsKey(against) ? "plain " + against : against;
            streams.put(
                    name, Token.all(Analysis.named(against, input.encoding()).analyzer(), text));
        }
        if (format == Format.JSON) {
            out().println(new ObjectMapper().writeValueAsString(streams));
        } else {
            sideBySide(streams).print(out());
        }
        return Jeoul.DONE;
    }

    private Analysis analysis() throws IOException {
        if (index == null) {
            return options.orDefault(input.encoding());
        }
        try (SearchIndex opened = SearchIndex.open(index, options.asked(input.encoding()))) {
            return opened.analysis();
        }
    }

    /** Tokens that start at the same offset share a row. */
    private static Table sideBySide(Map<String, List<Token>> streams) {
        List<String> header = new ArrayList<>();
        Map<Integer, List<String[]>> rowsByOffset = new TreeMap<>();
        int width = 3 * streams.size();
        streams.forEach((name, tokens) -> {
            int column = header.size();
            header.addAll(List.of(name, "tag", "offsets"));
            for (Token token : tokens) {
                List<String[]> rows = rowsByOffset.computeIfAbsent(token.start(), unused -> new ArrayList<>());
                if (rows.stream().noneMatch(row -> row[column].isEmpty())) {
                    rows.add(Collections.nCopies(width, "").toArray(String[]::new));
                }
                String[] row = rows.stream()
                        .filter(free -> free[column].isEmpty())
                        .findFirst()
                        .orElseThrow();
                row[column] = token.term();
                row[column + 1] = token.tag();
                row[column + 2] = token.start() + "-" + token.end();
            }
        });
        Table table = new Table(header.toArray(String[]::new));
        rowsByOffset.values().forEach(rows -> rows.forEach(row -> table.row((Object[]) row)));
        return table;
    }
}
