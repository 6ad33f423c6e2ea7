package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A whole scoring formula: one definition for each {@link Part}. Definitions that nothing uses do not count. */
final class Formula {
    private static final Part[] PARTS = Part.values();

    /** The textbook's BM25, which every other formula is derived from. */
    static final Formula BM25 = new Formula(new Definition[Part.COUNT])
            .with(Variants.OKAPI, Variants.LUCENE, Variants.BASE_E, Variants.NO_NORM, Variants.REPEATS)
            .with(Variants.LENGTH_FACTOR, Variants.COUNT, Variants.TRUE_LENGTH)
            .with(Variants.WITH_FIELD)
            .with(Variants.PRODUCT, Variants.FLOORED, Variants.PRESENT_TERMS)
            .with(Part.K1, 1.2)
            .with(Part.B, 0.75)
            .with(Part.DELTA, 0.5)
            .with(
                    Definition.named(Part.WEIGHT, "product / norm", ""),
                    Definition.named(Part.SHOWN_TF, "tf", "a factor k1 + 1 in the tf, not in the boost")
                            .as(Cause.Kind.K1_PLUS_ONE),
                    Definition.named(Part.PRINT, "x", "the value itself"));

    private final Definition[] definitions;

    private Formula(Definition[] definitions) {
        this.definitions = definitions;
    }

    Definition get(Part part) {
        return definitions[part.index()];
    }

    boolean has(Definition definition) {
        return get(definition.part).equals(definition);
    }

    Formula with(List<Definition> changes) {
        Definition[] changed = definitions.clone();
        for (Definition change : changes) {
            changed[change.part.index()] = change;
        }
        return new Formula(changed);
    }

    Formula with(Definition... changes) {
        return with(List.of(changes));
    }

    Formula with(Part parameter, double value) {
        return with(Definition.constant(parameter, value));
    }

    List<Definition> definitions() {
        return List.of(definitions);
    }

    /** Returns the bits of the parts on which a printed value of this part depends. */
    int partsBehind(Part figure) {
        int reached = figure.bit() | Part.PRINT.bit();
        int done = 0;
        while (reached != done) {
            int next = Integer.numberOfTrailingZeros(reached & ~done);
            done |= 1 << next;
            reached |= definitions[next].uses | (PARTS[next] == Part.TF ? Part.ABSENT.bit() : 0);
        }
        return reached;
    }

    /** Returns the definitions that a score depends on, in the order of {@link Part}. */
    List<Definition> inUse() {
        return behind(Part.SHARE);
    }

    List<Definition> behind(Part figure) {
        int used = partsBehind(figure);
        List<Definition> inUse = new ArrayList<>(Arrays.asList(definitions));
        inUse.removeIf(definition -> (used & definition.part.bit()) == 0);
        return inUse;
    }
}
