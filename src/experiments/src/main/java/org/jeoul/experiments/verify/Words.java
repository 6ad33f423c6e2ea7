package org.jeoul.experiments.verify;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Compares and shortens lists of words. */
final class Words {
    private static final int SHOWN = 30;

    private Words() {}

    static String some(List<String> words) {
        String first = Claim.join(words.subList(0, Math.min(SHOWN, words.size())));
        return words.size() <= SHOWN ? first : first + " and " + (words.size() - SHOWN) + " more";
    }

    /** Says in sentences how the printed words differ from the true ones; nothing if they do not. */
    static List<String> differences(List<String> printed, List<String> actual, boolean ordered) {
        List<String> remarks = new ArrayList<>();
        List<String> extra = onlyIn(printed, actual);
        List<String> missing = onlyIn(actual, printed);
        if (!extra.isEmpty()) {
            remarks.add("Printed, but not found: " + some(extra) + ".");
        }
        if (!missing.isEmpty()) {
            remarks.add("Found, but not printed: " + some(missing) + ".");
        }
        if (remarks.isEmpty() && ordered && !printed.equals(actual)) {
            remarks.add("The order or the repeats differ: " + some(actual) + ".");
        }
        return remarks;
    }

    private static List<String> onlyIn(List<String> words, List<String> others) {
        Set<String> known = new HashSet<>(others);
        return words.stream().filter(word -> !known.contains(word)).distinct().toList();
    }
}
