package org.jeoul.similarity.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jeoul.similarity.Model;

/**
 * Whether a figure is right and, if not, why.
 *
 * <p>Causes are found by working out variants of the formula until one gives the printed digits: first all with one
 * departure, then two, then three. A fit is called a cause only if few similar numbers would have fitted as simply.
 *
 * @param causes the departures of the best fit, which all apply; empty if the figure is right or unexplained
 * @param rivals other fits with as few departures
 * @param remarks the working and the evidence, as sentences
 */
public record Diagnosis(
        Figure figure, Verdict verdict, List<Cause> causes, List<List<Cause>> rivals, List<String> remarks) {
    /** How far a figure is understood. */
    public enum Verdict {
        /** It is the true value, to its printed digits. */
        RIGHT,
        /** It is wrong, and the causes give it. */
        EXPLAINED,
        /** It is wrong. The causes give it, but with so few digits that may be chance. */
        UNCERTAIN,
        /** It is wrong, and no known formula gives it. */
        UNEXPLAINED
    }

    private static final int RIVALS_SHOWN = 2;

    /** Diagnoses figures that all claim to follow one model. Each is evidence about the others. */
    public static List<Diagnosis> of(Model model, List<Figure> figures) {
        return new Diagnoser(ModelFormulas.of(model), model, figures).diagnose();
    }

    /** Returns the finding as lines of text; none if the figure is right. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        String lead = verdict != Verdict.EXPLAINED ? "Perhaps: " : rivals.isEmpty() ? "Cause: " : "Likeliest cause: ";
        for (int i = 0; i < causes.size(); i++) {
            lines.add((i == 0 ? lead : " ".repeat(lead.length() - 4) + "and ") + causes.get(i));
        }
        lines.addAll(remarks);
        for (List<Cause> rival : rivals.subList(0, Math.min(RIVALS_SHOWN, rivals.size()))) {
            lines.add(rival.stream().map(Cause::description).collect(Collectors.joining("; ", "Also fits: ", "")));
        }
        if (rivals.size() > RIVALS_SHOWN) {
            lines.add("Also fit: " + (rivals.size() - RIVALS_SHOWN) + " more");
        }
        return lines;
    }

    @Override
    public String toString() {
        String truth = figure.printed().formatLike(figure.actual());
        String head = figure.symbol() + " is " + truth + (verdict == Verdict.RIGHT ? ", printed as " : ", not ");
        return head
                + figure.printed()
                + lines().stream().map(line -> "\n" + line).collect(Collectors.joining());
    }
}
