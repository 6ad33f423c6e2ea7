package org.jeoul.benchmarks.topk;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.ClassicSimilarity;
import org.apache.lucene.store.Directory;
import org.jeoul.similarity.Models;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** One model beside a stock similarity, both under a plain searcher. One model a run, as in an application, for the JIT's sake. */
@Command(
        name = "similarity",
        description = "Times a model beside a stock similarity, both under a plain IndexSearcher.")
public final class SimilarityBenchmark implements Callable<Integer> {
    @Mixin
    private StockIndex index = new StockIndex();

    @Option(names = "--model", description = "The model (default: ${DEFAULT-VALUE}).")
    private String model = "bm25";

    @Option(names = "--classic", description = "Compare with ClassicSimilarity, the peer of the TF-IDFs.")
    private boolean classic;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        out.println(Race.header("stock"));
        try (Directory directory = index.open(true);
                DirectoryReader reader = DirectoryReader.open(directory)) {
            IndexSearcher stock = new IndexSearcher(reader);
            stock.setSimilarity(classic ? new ClassicSimilarity() : new BM25Similarity());
            IndexSearcher ours = new IndexSearcher(reader);
            ours.setSimilarity(Models.parse(model));
            List<QuerySet> sets = index.querySets();
            for (QuerySet set : sets) {
                new Race().run(stock, ours, set.firstHalf(QuerySet::any), Race.Search.top(10));
            }
            for (QuerySet set : sets) {
                out.println(new Race()
                        .run(stock, ours, set.secondHalf(QuerySet::any), Race.Search.top(10))
                        .row(model + ", " + set.name()));
            }
        }
        return 0;
    }
}
