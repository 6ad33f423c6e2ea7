package org.jeoul.benchmarks.korean;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TaskExecutor;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.experiment.TestCollection;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.index.TextQuery;
import org.jeoul.similarity.Model;

/** A test collection, indexed as the command does. */
final class JudgedIndex implements Closeable {
    private static final String MEASURE = "ndcg_cut.10";
    /** Deeper than the measure, so that ties at its edge are broken as trec_eval breaks them. */
    private static final int DEPTH = 30;

    private final List<Topic> topics;
    private final Judgements judgements;
    private final SearchIndex index;

    JudgedIndex(Path folder, String analyzer) throws IOException {
        TestCollection collection = TestCollection.of(folder);
        topics = Topic.readAll(collection.queries(), ReadOptions.DEFAULT);
        judgements = Judgements.read(collection.judgements());
        index = SearchIndex.of(Corpus.read(collection.corpus()), Analysis.named(analyzer));
    }

    /** The measure under a model, with each query changed as asked. */
    double ndcg(Model model, Function<TextQuery, Query> change) throws IOException {
        ModelSearcher searcher = index.searcher(model);
        Map<String, Ranking> rankings = new ConcurrentHashMap<>();
        List<Callable<Topic>> searches = new ArrayList<>();
        topics.forEach(topic -> searches.add(() -> {
            Query query = change.apply(searcher.query(topic.text()));
            Ranking.Builder ranking = new Ranking.Builder();
            searcher.hits(searcher.forQuery(topic.text()).lucene().search(query, DEPTH))
                    .forEach(hit -> ranking.add(hit.id(), hit.score()));
            rankings.put(topic.id(), ranking.build());
            return topic;
        }));
        new TaskExecutor(ForkJoinPool.commonPool()).invokeAll(searches);
        return Evaluator.of(MEASURE)
                .overAllJudgedQueries()
                .evaluate(judgements, new Run("run", rankings))
                .overall(MEASURE);
    }

    @Override
    public void close() throws IOException {
        index.close();
    }
}
