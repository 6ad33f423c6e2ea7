package org.jeoul.experiments.experiment;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The files of a {@link TestCollection}, of which an experiment on runs alone needs only the judgements. */
record Source(String name, @Nullable Path corpus, @Nullable Path queries, Path judgements) {}
