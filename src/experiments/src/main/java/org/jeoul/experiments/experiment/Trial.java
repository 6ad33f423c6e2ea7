package org.jeoul.experiments.experiment;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Comparison;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/** An experiment on one collection: gathers its systems, has each search, and compares them. */
final class Trial implements Closeable {
    private final Experiment plan;
    private final Source source;
    private final JudgedTopics judged;
    private final OwnSystems own;
    private final List<RunRetriever> outside = new ArrayList<>();

    /** Reads all but the corpus, so that a fault in the other files shows before anything is indexed. */
    Trial(Experiment plan, Source source) throws IOException {
        this.plan = plan;
        this.source = source;
        Judgements judgements = Judgements.read(source.judgements(), plan.readOptions.encoding());
        List<Topic> topics = topics(judgements);
        try {
            this.judged = new JudgedTopics(topics, judgements, plan.evaluator());
        } catch (BadInputException e) {
            throw new BadInputException(source.judgements(), String.valueOf(e.getMessage()));
        }
        plan.checkNames(source.corpus() != null && judged.haveVectors());
        this.own = new OwnSystems(plan, source, judged);
        List<String> names = plan.runNames();
        for (Path file : plan.runs) {
            Run run = Run.read(file, plan.readOptions.encoding());
            outside.add(new RunRetriever(names.get(outside.size()), file, run, judged));
            judged.warnings.addAll(outside.getLast().check(source.corpus() != null));
        }
    }

    private List<Topic> topics(Judgements judgements) throws IOException {
        Path queries = source.queries();
        return queries == null
                ? judgements.queries().stream().map(id -> new Topic(id, "")).toList()
                : Topic.readAll(queries, plan.queryReading());
    }

    CollectionResult run(@Nullable OutputFolder out) throws IOException {
        List<IndexRetriever> ours = own.build();
        List<SystemRun> runs = new ArrayList<>();
        for (Retriever system : systems(ours)) {
            plan.progress.accept(source.name() + ": searching with " + system.name());
            SystemRun run = new SystemRun(system, judged, ours.isEmpty() ? null : ours.getFirst());
            if (out == null) {
                run.search(null, "");
            } else {
                out.writeRun(source.name(), system.name(), run);
            }
            runs.add(run);
        }
        if (out != null) {
            out.writeJudgements(source.name(), judged.judgements);
        }
        int documents = ours.isEmpty() ? 0 : ours.getFirst().source().index.size();
        return new CollectionResult(source.name(), documents, judged.topics, compare(runs), judged.warnings);
    }

    /** Ours, then the runs, then the fusions; but the baseline first. */
    private List<Retriever> systems(List<IndexRetriever> ours) {
        List<Retriever> systems = new ArrayList<>(ours);
        systems.addAll(outside);
        SystemNames single = names(systems);
        for (String sum : plan.fusions) {
            List<Retriever> parts =
                    single.positions(sum).stream().map(systems::get).toList();
            systems.add(new FusedRetriever(plan.fusionName(sum), parts, plan.fusion, plan.depth));
        }
        if (plan.baseline != null) {
            systems.addFirst(systems.remove(names(systems).position(plan.baseline)));
        }
        return systems;
    }

    private static SystemNames names(List<Retriever> systems) {
        return new SystemNames(systems.stream().map(Retriever::name).toList());
    }

    /** The tests of one measure, over all systems, are one family. */
    private List<SystemResult> compare(List<SystemRun> runs) throws IOException {
        SystemRun baseline = runs.getFirst();
        Map<Measure, List<Comparison>> families = new LinkedHashMap<>();
        for (Measure measure : plan.measures) {
            double[] base = baseline.evaluation().perQuery(measure);
            families.put(
                    measure,
                    Comparison.holm(Parallel.map(
                            1,
                            runs.size(),
                            i -> Comparison.of(base, runs.get(i).evaluation().perQuery(measure), plan.test))));
        }
        List<SystemResult> results = new ArrayList<>(List.of(baseline.result(baseline, Map.of(), plan.calibrate)));
        for (SystemRun run : runs.subList(1, runs.size())) {
            Map<Measure, Comparison> comparisons = new LinkedHashMap<>();
            families.forEach((measure, family) -> comparisons.put(measure, family.get(results.size() - 1)));
            results.add(run.result(baseline, comparisons, plan.calibrate));
        }
        return results;
    }

    @Override
    public void close() throws IOException {
        own.close();
    }
}
