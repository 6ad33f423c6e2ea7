package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.util.IOFunction;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.TrecFormat;
import org.jeoul.experiments.index.SearchIndex;
import org.jspecify.annotations.Nullable;

/** An index with the judged queries that it is searched for. */
final class JudgedIndex {
    final SearchIndex index;
    final JudgedTopics judged;
    /** What to search for: each query's text or, if the index holds the user's own tokens, its tokens. */
    final List<String> texts;

    /** Filled as hits need them. Threads may race, but only to store equal strings. */
    private final @Nullable String[] ids;

    JudgedIndex(SearchIndex index, JudgedTopics judged, List<String> texts) {
        this.index = index;
        this.judged = judged;
        this.texts = texts;
        this.ids = new String[index.reader().maxDoc()];
    }

    static JudgedIndex of(SearchIndex index, List<Topic> topics, Judgements judgements, Evaluator evaluator)
            throws IOException {
        JudgedTopics judged = new JudgedTopics(topics, judgements, evaluator);
        judged.lineUpWith(index, judged.textsIn(topics));
        return new JudgedIndex(index, judged, judged.textsIn(topics));
    }

    /** A document's id, as runs and judgements spell it. */
    String id(int doc) throws IOException {
        String id = ids[doc];
        if (id == null) {
            id = TrecFormat.id(index.id(doc));
            ids[doc] = id;
        }
        return id;
    }

    /** The reverse of {@link #id}, or -1. */
    int find(String id) throws IOException {
        int doc = index.find(id);
        return doc >= 0 ? doc : index.find(TrecFormat.decode(id));
    }

    /** The first {@code k} hits of a search, other than the query's {@linkplain JudgedTopics#copyOf own copy}. */
    TopDocs top(int topic, int k, IOFunction<Integer, TopDocs> search) throws IOException {
        int copy = judged.copyOf(topic);
        if (copy < 0) {
            return search.apply(k);
        }
        TopDocs top = search.apply(Math.min(k, ids.length) + 1);
        return new TopDocs(
                top.totalHits,
                Arrays.stream(top.scoreDocs)
                        .filter(hit -> hit.doc != copy)
                        .limit(k)
                        .toArray(ScoreDoc[]::new));
    }

    Ranking ranking(TopDocs hits) throws IOException {
        Ranking.Builder ranking = new Ranking.Builder();
        for (ScoreDoc hit : hits.scoreDocs) {
            ranking.add(id(hit.doc), hit.score);
        }
        return ranking.build();
    }
}
