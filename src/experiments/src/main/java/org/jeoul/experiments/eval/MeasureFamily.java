package org.jeoul.experiments.eval;

import java.util.List;
import java.util.stream.IntStream;

/** The measures under trec_eval's names, in the order in which it prints them. */
enum MeasureFamily {
    /** No figure, but trec_eval lets {@code -m} ask for the run's name like one. */
    RUNID("runid", (r, k) -> 0),
    NUM_Q("num_q", (r, k) -> 1),
    NUM_RET("num_ret", (r, k) -> r.retrieved()),
    NUM_REL("num_rel", (r, k) -> r.relevant()),
    NUM_REL_RET("num_rel_ret", JudgedRanking::relevantWithin),
    MAP("map", JudgedRanking::averagePrecision),
    GM_MAP("gm_map", JudgedRanking::averagePrecision),
    RPREC("Rprec", (r, k) -> r.precision(r.relevant())),
    BPREF("bpref", (r, k) -> r.bpref()),
    RECIP_RANK("recip_rank", JudgedRanking::reciprocalRank),
    IPREC_AT_RECALL("iprec_at_recall", JudgedRanking::interpolatedPrecision),
    P("P", JudgedRanking::precision),
    RECALL("recall", JudgedRanking::recall),
    NDCG("ndcg", JudgedRanking::ndcg),
    NDCG_CUT("ndcg_cut", JudgedRanking::ndcg),
    MAP_CUT("map_cut", JudgedRanking::averagePrecision),
    SUCCESS("success", (r, k) -> Math.min(1, r.relevantWithin(k))),
    SET_P("set_P", (r, k) -> r.precision(r.retrieved())),
    SET_RECALL("set_recall", JudgedRanking::recall),
    SET_F("set_F", (r, k) -> r.f1()),
    UNJ("unj", JudgedRanking::unjudged),
    /** MS MARCO's MRR@10, which trec_eval gives only through {@code -M}. */
    RECIP_RANK_CUT("recip_rank_cut", JudgedRanking::reciprocalRank);

    /** Computes a measure at a cut-off, which is {@link Integer#MAX_VALUE} for a family that takes none. */
    interface Formula {
        double apply(JudgedRanking ranking, int cutoff);
    }

    final String label;

    @SuppressWarnings("ImmutableEnumChecker") // The formulas hold no state.
    final Formula formula;

    MeasureFamily(String label, Formula formula) {
        this.label = label;
        this.formula = formula;
    }

    /** The cut-offs used when none is given: ranks, or percentages of recall. Empty if the family takes none. */
    List<Integer> defaultCutoffs() {
        return switch (this) {
            case P, RECALL, NDCG_CUT, MAP_CUT -> List.of(5, 10, 15, 20, 30, 100, 200, 500, 1000);
            case SUCCESS -> List.of(1, 5, 10);
            case UNJ -> List.of(5, 10, 20);
            case RECIP_RANK_CUT -> List.of(10);
            case IPREC_AT_RECALL ->
                IntStream.rangeClosed(0, 10).mapToObj(tenth -> 10 * tenth).toList();
            default -> List.of();
        };
    }

    /** The family that gives this one's measure down to a cut-off. */
    MeasureFamily cut() {
        return switch (this) {
            case MAP -> MAP_CUT;
            case NDCG -> NDCG_CUT;
            case RECIP_RANK -> RECIP_RANK_CUT;
            default -> this;
        };
    }
}
