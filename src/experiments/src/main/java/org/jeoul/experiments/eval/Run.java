package org.jeoul.experiments.eval;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.fusion.Fusion;
import org.jspecify.annotations.Nullable;

/** What one system retrieved for a set of queries. */
public final class Run {
    private final String name;
    private final Map<String, Ranking> rankings = new LinkedHashMap<>();

    /** A run of the given rankings, by query. */
    public Run(String name, Map<String, Ranking> rankings) {
        if (name.isEmpty()) {
            throw new BadInputException("a run needs a name");
        }
        this.name = name;
        rankings.forEach((query, ranking) -> this.rankings.put(TrecFormat.id(query), ranking));
    }

    /** Reads TREC's six columns, MS MARCO's three, a table with named columns or JSON. Scores outrank ranks, as in trec_eval. */
    public static Run read(Path path) throws IOException {
        return read(path, null);
    }

    /** Reads a file in the given encoding or, if that is null, in the detected one. */
    public static Run read(Path path, @Nullable Charset encoding) throws IOException {
        return RunReader.readRun(path, encoding);
    }

    /** Joins runs query by query, keeping the best {@code depth} documents of each. */
    public static Run fuse(String name, List<Run> runs, Fusion fusion, int depth) {
        if (depth < 1) {
            throw new BadInputException("the number of documents to keep must be 1 or more, got " + depth);
        }
        Map<String, Ranking> fused = new LinkedHashMap<>();
        runs.stream().flatMap(run -> run.queries().stream()).distinct().forEach(query -> {
            List<Ranking> rankings =
                    runs.stream().map(run -> run.ranking(query)).toList();
            fused.put(query, Ranking.fuse(rankings, fusion).top(depth));
        });
        return new Run(name, fused);
    }

    /** The name in the run's last column. */
    public String name() {
        return name;
    }

    /** The queries, in the order given and as {@link TrecFormat#id} spells them. */
    public Set<String> queries() {
        return Collections.unmodifiableSet(rankings.keySet());
    }

    /** A query's ranking; empty if the run lacks the query. */
    public Ranking ranking(String query) {
        return rankings.getOrDefault(TrecFormat.id(query), Ranking.EMPTY);
    }

    /** Writes TREC's six columns. */
    public void write(Appendable out) throws IOException {
        for (Map.Entry<String, Ranking> entry : rankings.entrySet()) {
            Ranking ranking = entry.getValue();
            for (int i = 0; i < ranking.size(); i++) {
                TrecFormat.writeHit(out, entry.getKey(), ranking.id(i), i + 1, ranking.score(i), name);
            }
        }
    }
}
