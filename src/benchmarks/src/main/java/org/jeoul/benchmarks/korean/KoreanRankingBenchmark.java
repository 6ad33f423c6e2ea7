package org.jeoul.benchmarks.korean;

import static org.jeoul.benchmarks.korean.Ingredient.BIGRAM;
import static org.jeoul.benchmarks.korean.Ingredient.CODE;
import static org.jeoul.benchmarks.korean.Ingredient.HEAD;
import static org.jeoul.benchmarks.korean.Ingredient.PAIR;
import static org.jeoul.benchmarks.korean.Ingredient.SYLLABLE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.IOFunction;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.korean.QueryTerm;
import org.jeoul.search.BagOfWordsQuery;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** nDCG@10 beside stock Nori, what each ingredient adds, and how well fitted weights carry over. */
@Command(name = "korean-ranking", description = "Measures Korean ranking beside stock Nori, with ablations.")
public final class KoreanRankingBenchmark implements Callable<Integer> {
    private static final List<Float> FACTORS = List.of(0.5f, 1f, 1.5f);

    @Parameters(paramLabel = "COLLECTION", arity = "1..*", description = "BEIR folders.")
    private List<Path> folders = List.of();

    @Option(names = "--leave-one-out", description = "Also score each collection with weights fitted on the others.")
    private boolean leaveOneOut;

    @Spec
    private @Nullable CommandSpec spec;

    private final KoreanSearchAnalyzer analyzer = new KoreanSearchAnalyzer();
    private final List<JudgedIndex> indexes = new ArrayList<>();
    private final Map<String, List<Part>> parts = new HashMap<>();

    private record Part(QueryTerm term, Ingredient ingredient) {}

    /** Factors on the ingredients' weights; {@code flat} gives all terms of a kind of evidence the same weight. */
    private record Setting(Map<Ingredient, Float> factors, boolean flat) {
        static Setting without(Ingredient... ingredients) {
            return new Setting(Arrays.stream(ingredients).collect(Collectors.toMap(key -> key, key -> 0f)), false);
        }
    }

    @Override
    public Integer call() throws IOException {
        Side stock = Side.stock();
        List<JudgedIndex> stockIndexes = new ArrayList<>();
        for (Path folder : folders) {
            stockIndexes.add(new JudgedIndex(folder, stock));
            indexes.add(new JudgedIndex(folder, new Side(analyzer)));
        }
        print("nDCG@10: " + folders.stream().map(Path::getFileName).toList() + ", mean");
        row("stock Nori", scores(stockIndexes, stock::query));
        row("Jeoul", scores(indexes, text -> analyzer.query(Side.FIELD, text)));
        row("morphemes only", scores(Setting.without(BIGRAM, PAIR, HEAD, CODE, SYLLABLE)));
        for (Ingredient ingredient : Ingredient.values()) {
            row("without " + ingredient.name().toLowerCase(Locale.ROOT) + "s", scores(Setting.without(ingredient)));
        }
        row("without weights by role", scores(new Setting(Map.of(), true)));
        if (leaveOneOut) {
            leaveOneOut();
        }
        return 0;
    }

    private void leaveOneOut() throws IOException {
        List<double[]> grid = new ArrayList<>();
        for (float bigram : FACTORS) {
            for (float pair : FACTORS) {
                for (float syllable : FACTORS) {
                    grid.add(scores(new Setting(Map.of(BIGRAM, bigram, PAIR, pair, SYLLABLE, syllable), false)));
                }
            }
        }
        double[] heldOut = new double[indexes.size()];
        Arrays.setAll(
                heldOut, out -> Collections.max(grid, Comparator.comparingDouble(row -> sum(row) - row[out]))[out]);
        row("fitted on the others", heldOut);
        row("worst of the grid", Collections.min(grid, Comparator.comparingDouble(KoreanRankingBenchmark::sum)));
    }

    private double[] scores(Setting setting) throws IOException {
        return scores(indexes, text -> query(text, setting));
    }

    private static double[] scores(List<JudgedIndex> indexes, IOFunction<String, Query> queries) throws IOException {
        double[] scores = new double[indexes.size()];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = indexes.get(i).ndcg(queries);
        }
        return scores;
    }

    private Query query(String text, Setting setting) throws IOException {
        BagOfWordsQuery.Builder query = new BagOfWordsQuery.Builder();
        for (Part part : parts(text)) {
            QueryTerm term = part.term;
            float weight = (setting.flat ? term.evidence().weight() : term.weight())
                    * setting.factors.getOrDefault(part.ingredient, 1f);
            if (weight > 0 && term.optional()) {
                query.addOptional(term.term(), weight);
            } else if (weight > 0) {
                query.add(term.term(), weight);
            }
        }
        return query.build();
    }

    private List<Part> parts(String text) throws IOException {
        List<Part> known = parts.get(text);
        if (known == null) {
            Map<String, Ingredient> bigrams = Ingredient.ofBigrams(analyzer, text);
            known = analyzer.queryTerms(Side.FIELD, text).stream()
                    .map(term -> new Part(term, Ingredient.of(term, bigrams)))
                    .toList();
            parts.put(text, known);
        }
        return known;
    }

    private static double sum(double[] scores) {
        return Arrays.stream(scores).sum();
    }

    private void row(String label, double[] scores) {
        StringBuilder row = new StringBuilder(String.format(Locale.ROOT, "%-26s", label));
        Arrays.stream(scores).forEach(score -> row.append(String.format(Locale.ROOT, " %.4f", score)));
        print(row + String.format(Locale.ROOT, "  %.4f", sum(scores) / scores.length));
    }

    private void print(String line) {
        Objects.requireNonNull(spec).commandLine().getOut().println(line);
    }
}
