package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.search.fusion.Fusion;

/** Other rows, joined as {@code Run.fuse} would join their runs. It searches again, so that no run need be held. */
record FusedRetriever(String name, List<Retriever> parts, Fusion fusion, int depth) implements Retriever {
    @Override
    public String rankedOn() {
        return parts.stream().map(Retriever::rankedOn).collect(Collectors.joining("; "));
    }

    @Override
    public IOSupplier<Ranking> search(int topic) throws IOException {
        List<Ranking> rankings = new ArrayList<>();
        for (Retriever part : parts) {
            rankings.add(part.search(topic).get());
        }
        Ranking fused = Ranking.fuse(rankings, fusion).top(depth);
        return () -> fused;
    }

    @Override
    public Explanation explain(int topic, String id, double score) throws IOException {
        List<Explanation> ranks = new ArrayList<>();
        for (Retriever part : parts) {
            Ranking ranking = part.search(topic).get();
            int position = ranking.positionOf(id);
            ranks.add(
                    position < 0
                            ? Explanation.noMatch("not found by " + part.name())
                            : Explanation.match(
                                    position + 1,
                                    "rank under " + part.name() + ", by:",
                                    part.explain(topic, id, ranking.score(position))));
        }
        return Explanation.match(score, fusion.method() + " fusion of:", ranks);
    }
}
