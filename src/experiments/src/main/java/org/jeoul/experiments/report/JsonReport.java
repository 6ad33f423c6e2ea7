package org.jeoul.experiments.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Comparison;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.experiment.CollectionResult;
import org.jeoul.experiments.experiment.Results;
import org.jeoul.experiments.experiment.SystemResult;
import org.jeoul.experiments.experiment.Tuning;
import org.jeoul.search.calibration.CalibrationError;

/** The JSON report, which is also what the HTML report draws its charts from. */
final class JsonReport {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<Measure> CURVE = Measure.parseAll(List.of("iprec_at_recall"));
    private static final List<Measure> RECALL =
            Measure.parseAll(List.of("recall.1,2,3,5,10,20,30,50,100,200,500,1000"));

    private JsonReport() {}

    static void write(Results results, Writer out) throws IOException {
        out.write(tree(results, results.measures()).toPrettyString() + "\n");
    }

    static ObjectNode tree(Results results, List<Measure> measures) {
        ObjectNode root = JSON.createObjectNode();
        root.putPOJO("versions", results.versions());
        root.putPOJO("measures", measures.stream().map(Measure::toString).toList());
        root.put("test", results.test().description());
        ArrayNode collections = root.putArray("collections");
        for (CollectionResult collection : results.collections()) {
            ObjectNode node = collections.addObject();
            node.put("name", collection.name()).put("documents", collection.documents());
            node.putPOJO("warnings", collection.warnings());
            ArrayNode systems = node.putArray("systems");
            collection.systems().forEach(system -> addSystem(systems.addObject(), system, measures, results.depth()));
            ArrayNode queries = node.putArray("queries");
            for (Topic topic : collection.topics()) {
                queries.addObject().put("id", topic.id()).put("text", topic.text());
            }
        }
        return root;
    }

    private static void addSystem(ObjectNode node, SystemResult system, List<Measure> measures, int depth) {
        node.put("name", system.name()).put("rankedOn", system.rankedOn()).putPOJO("seconds", system.seconds());
        for (Measure measure : measures) {
            String name = measure.toString();
            node.withObjectProperty("figures").put(name, system.evaluation().overall(measure));
            Comparison comparison = system.comparisons().get(measure);
            if (comparison != null) {
                node.withObjectProperty("comparisons").putPOJO(name, comparison);
            }
        }
        node.putPOJO(
                "precisionAtRecall",
                CURVE.stream().map(system.evaluation()::overall).toList());
        ObjectNode recall = node.putObject("recallAt");
        RECALL.stream()
                .filter(measure -> measure.depth() <= depth)
                .forEach(measure -> recall.put(
                        Integer.toString(measure.depth()), system.evaluation().overall(measure)));
        Tuning tuning = system.tuning();
        if (tuning != null) {
            node.putObject("tuning")
                    .putPOJO("axes", tuning.grid().axes())
                    .putPOJO("best", tuning.best())
                    .putPOJO(
                            "chosenByFold",
                            tuning.chosen().stream()
                                    .map(tuning.grid().points()::get)
                                    .toList())
                    .putPOJO("fitted", tuning.fitted());
        }
        SystemResult.Calibrated calibrated = system.calibration();
        if (calibrated != null) {
            ObjectNode calibration = JSON.valueToTree(calibrated.fitted().calibration());
            node.set("calibration", calibration);
            CalibrationError error = calibrated.fitted().error();
            calibration
                    .putObject("fitted")
                    .put("expectedError", error.expected())
                    .put("brier", error.brier());
        }
        ObjectNode perQuery = node.putObject("perQuery");
        measures.forEach(measure ->
                perQuery.putPOJO(measure.toString(), system.evaluation().perQuery(measure)));
    }
}
