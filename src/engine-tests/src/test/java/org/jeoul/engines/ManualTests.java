package org.jeoul.engines;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The manual's requests work, and print what it shows. */
interface ManualTests extends OnCluster {
    @Test
    default void theManualLeadsToAFirstSearch() throws Exception {
        List<Manual.Step> steps = new ArrayList<>(engine().manual().requests());
        assertTrue(steps.stream().anyMatch(step -> step.commands().contains("_search") && step.output() != null));
        steps.addAll(Manual.of("engines.md").steps());
        follow(steps);
        client().send("DELETE", "notes,shop,articles");
    }

    default void follow(List<Manual.Step> steps) throws Exception {
        for (Manual.Step step : steps) {
            String output =
                    Shell.run(step.commands(), Map.of("URL", client().url().toString(), "no_proxy", "*"));
            assertFalse(output.contains("\"error\""), output);
            if (step.output() != null) {
                assertEquals(Json.parse(step.output()), Json.parse(output));
            }
        }
    }
}
