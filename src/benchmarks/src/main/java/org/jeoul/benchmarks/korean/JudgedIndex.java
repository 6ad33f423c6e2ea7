package org.jeoul.benchmarks.korean;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOFunction;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.experiment.TestCollection;

/** A test collection, indexed in memory by one side. */
final class JudgedIndex {
    private static final String MEASURE = "ndcg_cut.10";
    /** Deeper than the measure, so that ties at its edge are broken as trec_eval breaks them. */
    private static final int DEPTH = 30;

    private final List<String> ids = new ArrayList<>();
    private final List<Topic> topics;
    private final Judgements judgements;
    private final IndexSearcher searcher;

    JudgedIndex(Path folder, Side side) throws IOException {
        TestCollection collection = TestCollection.of(folder);
        topics = Topic.readAll(collection.queries(), ReadOptions.DEFAULT);
        judgements = Judgements.read(collection.judgements());
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, side.config(256))) {
            Corpus.read(collection.corpus()).forEach(document -> {
                ids.add(document.id());
                writer.addDocument(side.document(document.title(), document.text()));
            });
        }
        searcher = side.searcher(DirectoryReader.open(directory));
    }

    double ndcg(IOFunction<String, Query> queries) throws IOException {
        Map<String, Ranking> rankings = new HashMap<>();
        for (Topic topic : topics) {
            Ranking.Builder ranking = new Ranking.Builder();
            for (ScoreDoc hit : searcher.search(queries.apply(topic.text()), DEPTH).scoreDocs) {
                ranking.add(ids.get(hit.doc), hit.score);
            }
            rankings.put(topic.id(), ranking.build());
        }
        return Evaluator.of(MEASURE)
                .overAllJudgedQueries()
                .evaluate(judgements, new Run("run", rankings))
                .overall(MEASURE);
    }
}
