package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.Explanation;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.TrecFormat;
import org.jeoul.experiments.index.Highlighter;
import org.jeoul.experiments.index.ModelSearcher;
import org.jspecify.annotations.Nullable;

/** A query on which a system and the baseline differ much, with the ranking of each. */
public record MovedQuery(Topic topic, Side baseline, Side system) {
    private static final int HITS_SHOWN = 5;
    private static final int SNIPPET_LENGTH = 140;

    /**
     * One system's answer.
     *
     * @param value of the experiment's first measure
     * @param hits the first five and, if none of them is relevant, the first that is
     */
    public record Side(String name, double value, List<ExplainedHit> hits) {}

    /**
     * A hit and why it was found.
     *
     * @param grade null if the document is not judged
     * @param snippet empty if the corpus is not at hand
     */
    public record ExplainedHit(
            int rank,
            String id,
            float score,
            @Nullable Double grade,
            Highlighter.Snippet snippet,
            Explanation explanation) {}

    /** @param reader shows the documents' text, if there is a corpus */
    static Side explain(Retriever system, int topic, JudgedTopics judged, @Nullable IndexRetriever reader)
            throws IOException {
        Ranking ranking = system.search(topic).get();
        List<ExplainedHit> hits = new ArrayList<>();
        boolean anyRelevant = false;
        for (int i = 0; i < ranking.size() && (i < HITS_SHOWN || !anyRelevant); i++) {
            String id = ranking.id(i);
            anyRelevant |= judged.isRelevant(topic, id);
            if (i < HITS_SHOWN || anyRelevant) {
                hits.add(new ExplainedHit(
                        i + 1,
                        TrecFormat.decode(id),
                        (float) ranking.score(i),
                        judged.grades(topic).get(id),
                        snippet(system instanceof IndexRetriever own ? own : reader, topic, id),
                        system.explain(topic, id, ranking.score(i))));
            }
        }
        double value = judged.evaluator.measures().getFirst().of(judged.judge(topic, ranking));
        return new Side(system.name(), value, hits);
    }

    private static Highlighter.Snippet snippet(@Nullable IndexRetriever reader, int topic, String id)
            throws IOException {
        int doc = reader == null ? -1 : reader.source().find(id);
        if (reader == null || doc < 0) {
            return new Highlighter.Snippet("", List.of(), false, false);
        }
        ModelSearcher searcher = reader.searcher(topic);
        return searcher.highlighter(searcher.query(reader.source().texts.get(topic)))
                .snippet(doc, SNIPPET_LENGTH);
    }
}
