package org.jeoul.benchmarks.korean;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.index.TextQuery;
import org.jeoul.korean.Evidence;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** nDCG@10 beside stock Nori, what each part of the default adds, and how well fitted settings carry over. */
@Command(name = "korean-ranking", description = "Measures Korean ranking beside stock Nori, with ablations.")
public final class KoreanRankingBenchmark extends KoreanBenchmark {
    private static final Model DEFAULT = Analysis.named(Analysis.DEFAULT_NAME).defaultModel();

    @Parameters(paramLabel = "COLLECTION", arity = "1..*", description = "BEIR folders.")
    private List<Path> folders = List.of();

    @Option(names = "--leave-one-out", description = "Also score each collection with settings fitted on the others.")
    private boolean leaveOneOut;

    @Option(names = "--no-stock", description = "Leave out stock Nori, which takes longest to index.")
    private boolean noStock;

    private final Map<String, double[]> rows = new LinkedHashMap<>();
    private final Map<String, double[]> grid = new LinkedHashMap<>();

    @Override
    public Integer call() throws IOException {
        for (int i = 0; i < folders.size(); i++) {
            if (!noStock) {
                try (JudgedIndex stock = new JudgedIndex(folders.get(i), "nori")) {
                    row(rows, "stock Nori")[i] = stock.ndcg(Models.parse("lucene-bm25"), query -> query);
                }
            }
            try (JudgedIndex ours = new JudgedIndex(folders.get(i), Analysis.DEFAULT_NAME)) {
                measure(ours, i);
            }
        }
        if (leaveOneOut) {
            Arrays.setAll(
                    row(rows, "fitted on the others"),
                    out -> Collections.max(grid.values(), Comparator.comparingDouble(row -> sum(row) - row[out]))[out]);
            rows.put(
                    "worst of the grid",
                    Collections.min(grid.values(), Comparator.comparingDouble(KoreanRankingBenchmark::sum)));
        }
        print("nDCG@10: " + folders.stream().map(Path::getFileName).toList() + ", mean");
        rows.forEach(this::print);
        return 0;
    }

    private void measure(JudgedIndex index, int column) throws IOException {
        row(rows, "Jeoul")[column] = index.ndcg(DEFAULT, query -> query);
        row(rows, "under bm25")[column] = index.ndcg(Models.parse("bm25"), query -> query);
        row(rows, "with one k1 and b")[column] =
                index.ndcg(DEFAULT.with("k1_long", "none").with("b_long", "none"), query -> query);
        row(rows, "without the lead")[column] = index.ndcg(DEFAULT, query -> withLead(query, 0));
        row(rows, "any term makes a hit")[column] = index.ndcg(DEFAULT, TextQuery::terms);
        for (double k1 : leaveOneOut ? List.of(0.7, 1.2) : List.<Double>of()) {
            for (double b : List.of(0.4, 0.6, 0.8)) {
                for (float lead : List.of(0.5f, 1f, 1.5f)) {
                    row(grid, k1 + " " + b + " " + lead)[column] =
                            index.ndcg(DEFAULT.with("k1", k1).with("b", b), query -> withLead(query, lead));
                }
            }
        }
    }

    private static Query withLead(TextQuery query, float factor) {
        BagOfWordsQuery.Builder terms = new BagOfWordsQuery.Builder();
        for (BagOfWordsQuery.Clause clause : query.terms().clauses()) {
            boolean isLead = clause.fields().getFirst().name().equals(Evidence.LEAD.field(SearchIndex.CONTENTS));
            terms.add(clause.fields(), clause.token(), clause.boost() * (isLead ? factor : 1));
        }
        return new BooleanQuery.Builder()
                .add(terms.build(), Occur.MUST)
                .add(Objects.requireNonNull(query.condition()), Occur.FILTER)
                .build();
    }

    private double[] row(Map<String, double[]> table, String label) {
        return table.computeIfAbsent(label, unused -> new double[folders.size()]);
    }

    private static double sum(double[] scores) {
        return Arrays.stream(scores).sum();
    }

    private void print(String label, double[] scores) {
        StringBuilder row = new StringBuilder(String.format(Locale.ROOT, "%-26s", label));
        Arrays.stream(scores).forEach(score -> row.append(String.format(Locale.ROOT, " %.4f", score)));
        print(row + String.format(Locale.ROOT, "  %.4f", sum(scores) / scores.length));
    }
}
