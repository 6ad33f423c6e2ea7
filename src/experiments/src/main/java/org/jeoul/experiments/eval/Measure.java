package org.jeoul.experiments.eval;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeoul.experiments.io.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * One figure of ranking quality, such as nDCG at rank 10.
 *
 * <p>Names are trec_eval's, as it takes them ({@code ndcg_cut.10}, {@code P.5,10}, {@code official}) or prints them
 * ({@code ndcg_cut_10}), or those of papers ({@code nDCG@10}, {@code MRR@10}, {@code R@100}), in any case.
 */
public final class Measure implements Comparable<Measure> {
    private static final int NO_CUTOFF = Integer.MAX_VALUE;
    /** trec_eval's floor under a geometric mean, which one query at 0 would otherwise wipe out. */
    private static final double GEOMETRIC_FLOOR = 1e-5;

    private static final Pattern WITH_CUTOFFS = Pattern.compile("([a-z_-]+?)[._@]([0-9.,]+)");
    private static final Map<String, MeasureFamily> ALIASES = Map.of(
            "ap", MeasureFamily.MAP,
            "mrr", MeasureFamily.RECIP_RANK,
            "rr", MeasureFamily.RECIP_RANK,
            "precision", MeasureFamily.P,
            "r", MeasureFamily.RECALL,
            "r-precision", MeasureFamily.RPREC);
    private static final Map<String, Set<MeasureFamily>> GROUPS = Map.of(
            "official", EnumSet.range(MeasureFamily.RUNID, MeasureFamily.P),
            "all_trec", EnumSet.range(MeasureFamily.RUNID, MeasureFamily.UNJ));
    private static final Comparator<Measure> TREC_ORDER =
            Comparator.<Measure, MeasureFamily>comparing(m -> m.family).thenComparingInt(m -> m.cutoff);

    private final MeasureFamily family;
    private final int cutoff;

    private Measure(MeasureFamily family, int cutoff) {
        this.family = family;
        this.cutoff = cutoff;
    }

    /**
     * Returns the one measure of this name.
     *
     * @throws BadInputException if the name is unknown or stands for several measures
     */
    public static Measure parse(String name) {
        List<Measure> measures = parseAll(List.of(name));
        if (measures.size() != 1) {
            throw new BadInputException("'" + name + "' stands for " + measures.size() + " measures; name one, such as "
                    + measures.getLast());
        }
        return measures.getFirst();
    }

    /** Returns the measures that the names stand for, each once, in the order given. */
    public static List<Measure> parseAll(List<String> names) {
        return names.stream().flatMap(Measure::expand).distinct().toList();
    }

    private static Stream<Measure> expand(String name) {
        String lower = name.strip().toLowerCase(Locale.ROOT);
        Set<MeasureFamily> group = GROUPS.get(lower);
        if (group != null) {
            return group.stream().flatMap(Measure::withDefaultCutoffs);
        }
        Matcher parts = WITH_CUTOFFS.matcher(lower);
        if (!parts.matches()) {
            return withDefaultCutoffs(family(lower, name));
        }
        MeasureFamily family = family(parts.group(1), name).cut();
        if (family.defaultCutoffs().isEmpty()) {
            throw new BadInputException("measure '" + name + "': " + family.label + " takes no cut-off");
        }
        return Arrays.stream(parts.group(2).split(",", -1))
                .map(cutoff -> new Measure(family, parseCutoff(family, cutoff, name)));
    }

    private static Stream<Measure> withDefaultCutoffs(MeasureFamily family) {
        return family.defaultCutoffs().isEmpty()
                ? Stream.of(new Measure(family, NO_CUTOFF))
                : family.defaultCutoffs().stream().map(cutoff -> new Measure(family, cutoff));
    }

    private static MeasureFamily family(String label, String name) {
        MeasureFamily alias = ALIASES.get(label);
        if (alias != null) {
            return alias;
        }
        return Arrays.stream(MeasureFamily.values())
                .filter(family -> family.label.equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() -> new BadInputException("unknown measure '" + name + "'; choose from "
                        + Arrays.stream(MeasureFamily.values())
                                .map(family -> family.label)
                                .collect(Collectors.joining(", "))
                        + ", official, all_trec"));
    }

    private static int parseCutoff(MeasureFamily family, String text, String name) {
        boolean recall = family == MeasureFamily.IPREC_AT_RECALL;
        String problem = "measure '" + name + "': a cut-off must be "
                + (recall ? "from 0 to 1 in hundredths" : "a whole number of 1 or more") + ", got '" + text + "'";
        try {
            int cutoff = new BigDecimal(text).movePointRight(recall ? 2 : 0).intValueExact();
            if (recall ? cutoff > 100 : (cutoff < 1 || cutoff == NO_CUTOFF)) {
                throw new BadInputException(problem);
            }
            return cutoff;
        } catch (NumberFormatException | ArithmeticException e) {
            throw new BadInputException(problem);
        }
    }

    /** The value for one query. */
    public double of(JudgedRanking ranking) {
        return family.formula.apply(ranking, cutoff);
    }

    /** The lowest rank that can change this measure, or {@link Integer#MAX_VALUE}. */
    public int depth() {
        return family == MeasureFamily.IPREC_AT_RECALL ? NO_CUTOFF : cutoff;
    }

    /** Whether the figure over all queries is the plain mean, as a paired test assumes. */
    public boolean isMean() {
        return !isCount() && family != MeasureFamily.GM_MAP;
    }

    /** False for the share of unjudged documents, which is no measure of quality. */
    public boolean isBetterHigh() {
        return family != MeasureFamily.UNJ;
    }

    /** The name that papers use, such as nDCG@10, which parses back too. */
    public String paperName() {
        String name = switch (family) {
            case MAP, MAP_CUT -> "MAP";
            case NDCG, NDCG_CUT -> "nDCG";
            case RECIP_RANK, RECIP_RANK_CUT -> "MRR";
            case RECALL -> "R";
            default -> family.label;
        };
        return depth() == NO_CUTOFF ? toString().replace(family.label, name) : name + "@" + cutoff;
    }

    boolean isCount() {
        return family.compareTo(MeasureFamily.NUM_REL_RET) <= 0;
    }

    boolean isRunName() {
        return family == MeasureFamily.RUNID;
    }

    boolean isShownPerQuery() {
        return !isRunName() && family != MeasureFamily.NUM_Q && family != MeasureFamily.GM_MAP;
    }

    /** Sums from first to last, as trec_eval does, so that a figure on the edge of a digit rounds the same way. */
    double summarize(double[] values) {
        boolean geometric = family == MeasureFamily.GM_MAP;
        double sum = 0;
        for (double value : values) {
            sum += geometric ? Math.log(Math.max(value, GEOMETRIC_FLOOR)) : value;
        }
        if (isCount()) {
            return sum;
        }
        return geometric ? Math.exp(sum / values.length) : sum / values.length;
    }

    /** Prints a value to four places, rounding as C does: 0.03125 is 0.0312. */
    public String format(double value) {
        return new BigDecimal(value)
                .setScale(isCount() ? 0 : 4, RoundingMode.HALF_EVEN)
                .toPlainString();
    }

    /** Orders measures as trec_eval prints them. */
    @Override
    public int compareTo(Measure other) {
        return TREC_ORDER.compare(this, other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Measure that && family == that.family && cutoff == that.cutoff;
    }

    @Override
    public int hashCode() {
        return Objects.hash(family, cutoff);
    }

    /** The name as trec_eval prints it, which parses back. */
    @Override
    public String toString() {
        if (cutoff == NO_CUTOFF) {
            return family.label;
        }
        return family.label + "_" + BigDecimal.valueOf(cutoff, family == MeasureFamily.IPREC_AT_RECALL ? 2 : 0);
    }
}
