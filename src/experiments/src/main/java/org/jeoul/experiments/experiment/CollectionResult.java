package org.jeoul.experiments.experiment;

import java.util.List;
import org.jeoul.experiments.corpus.Topic;

/**
 * The outcome on one collection.
 *
 * @param documents 0 if runs were compared without their corpus
 * @param topics the judged queries, in the order of each system's evaluation
 * @param systems the first is the baseline
 * @param warnings what did not line up between documents, queries and judgements
 */
public record CollectionResult(
        String name, int documents, List<Topic> topics, List<SystemResult> systems, List<String> warnings) {}
