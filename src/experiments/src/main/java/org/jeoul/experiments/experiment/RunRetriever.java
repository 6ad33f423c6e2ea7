package org.jeoul.experiments.experiment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.IOSupplier;
import org.jeoul.experiments.eval.IdCheck;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.io.BadInputException;

/** Another program's system, known by the run that it wrote. */
record RunRetriever(String name, Path file, Run run, JudgedTopics judged) implements Retriever {

    /** Tells of ids that do not line up with the judgements, and refuses a run that has no judged query. */
    List<String> check(boolean hasCorpus) {
        List<String> warnings;
        try {
            warnings = new ArrayList<>(IdCheck.warnings(judged.judgements, run, true));
        } catch (BadInputException e) {
            throw new BadInputException(file, String.valueOf(e.getMessage()));
        }
        List<String> findThemselves = IntStream.range(0, hasCorpus ? 0 : judged.size())
                .filter(topic -> !judged.isRelevant(topic, judged.id(topic)))
                .mapToObj(judged::id)
                .filter(query -> run.ranking(query).top(1).positionOf(query) == 0)
                .toList();
        if (!findThemselves.isEmpty()) {
            warnings.add("the first hit has the query's own id; given the corpus, a copy of the query is left out: "
                    + IdCheck.examples(findThemselves));
        }
        return warnings.stream().map(warning -> name + ": " + warning).toList();
    }

    @Override
    public String rankedOn() {
        return "the run " + file.getFileName();
    }

    @Override
    public IOSupplier<Ranking> search(int topic) {
        return () -> {
            Ranking given = run.ranking(judged.id(topic));
            return (judged.copyOf(topic) < 0 ? given : given.without(judged.id(topic))).top(judged.evaluator.depth());
        };
    }

    @Override
    public Explanation explain(int topic, String id, double score) {
        return Explanation.match(score, "as given in " + file.getFileName());
    }
}
