package org.jeoul.cli;

import java.util.List;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.fusion.Fusion;
import picocli.CommandLine.Option;

/** How to join rankings. */
final class FusionOptions {
    @Option(
            names = "--fusion",
            paramLabel = "METHOD",
            description = "rrf (default) adds reciprocal ranks; minmax and zscore add normalised scores.")
    private Fusion.Method method = Fusion.RRF.method();

    @Option(
            names = "--weights",
            paramLabel = "W",
            split = ",",
            description = "A weight for each ranking; in hybrid search, keywords and then vectors. Default: 1 each.")
    private List<Double> weights = List.of();

    @Option(names = "--rrf-k", paramLabel = "K", description = "The k in rrf's 1/(k + rank). Default: 60.")
    private int rankConstant = Fusion.RRF.rankConstant();

    Fusion fusion() {
        return BadInputException.onIllegalArgument(() -> new Fusion(method, rankConstant, weights));
    }
}
