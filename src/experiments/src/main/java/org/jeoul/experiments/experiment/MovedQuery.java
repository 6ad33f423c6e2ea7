package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.index.Highlighter;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.TextQuery;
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
     */
    public record ExplainedHit(
            int rank,
            String id,
            float score,
            @Nullable Integer grade,
            Highlighter.Snippet snippet,
            Explanation explanation) {}

    static Side explain(Retriever system, int number, JudgedTopics judged) throws IOException {
        Topic topic = judged.topics.get(number);
        TopDocs top = system.search(number, topic, judged.evaluator.depth());
        Map<String, ScoreDoc> byId = new HashMap<>();
        for (ScoreDoc hit : top.scoreDocs) {
            byId.put(judged.id(hit.doc), hit);
        }
        ModelSearcher searcher = system.searchers().apply(number).forQuery(topic.text());
        TextQuery query = searcher.query(topic.text());
        Highlighter highlighter = searcher.highlighter(query);

        Ranking ranking = judged.ranking(top);
        List<ExplainedHit> hits = new ArrayList<>();
        boolean anyRelevant = false;
        for (int i = 0; i < ranking.size() && (i < HITS_SHOWN || !anyRelevant); i++) {
            anyRelevant |= judged.isRelevant(number, ranking.id(i));
            if (i < HITS_SHOWN || anyRelevant) {
                ScoreDoc hit = Objects.requireNonNull(byId.get(ranking.id(i)));
                Explanation keywords = searcher.explain(query, hit.doc);
                hits.add(new ExplainedHit(
                        i + 1,
                        searcher.index().id(hit.doc),
                        hit.score,
                        judged.grades(number).get(ranking.id(i)),
                        highlighter.snippet(hit.doc, SNIPPET_LENGTH),
                        switch (system.kind()) {
                            case KEYWORDS -> keywords;
                            case HYBRID ->
                                Explanation.match(hit.score, "fusion of the vector ranking with that by:", keywords);
                            case VECTORS -> Explanation.match(hit.score, "(1 + cosine) / 2 of the two vectors");
                        }));
            }
        }
        double value = judged.evaluator.measures().getFirst().of(judged.judge(number, ranking));
        return new Side(system.name(), value, hits);
    }
}
