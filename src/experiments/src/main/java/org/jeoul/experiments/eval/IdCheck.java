package org.jeoul.experiments.eval;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds ids that do not line up between a run and its judgements, which would otherwise pass for a poor ranking. */
public final class IdCheck {
    private static final int EXAMPLES = 3;

    private IdCheck() {}

    static List<String> warnings(Judgements judgements, Run run, boolean complete) {
        List<String> warnings =
                queryWarnings(judgements, run.queries(), "the run", complete ? "score 0" : "are left out");
        boolean anyJudged = false;
        Set<String> nearMisses = new LinkedHashSet<>();
        String retrievedExample = "";
        String judgedExample = "";
        for (String query : judgements.queries()) {
            Map<String, Integer> judged = judgements.grades(query);
            Map<String, String> byLooseId = new HashMap<>();
            judged.keySet().forEach(id -> byLooseId.put(loose(id), id));
            Ranking ranking = run.ranking(query);
            Map<String, String> lookAlikes = new HashMap<>();
            Set<String> found = new LinkedHashSet<>();
            for (int i = 0; i < ranking.size() && found.size() < judged.size(); i++) {
                String id = ranking.id(i);
                if (judged.containsKey(id)) {
                    found.add(id);
                } else if (byLooseId.get(loose(id)) instanceof String judgedId) {
                    lookAlikes.put(judgedId, id);
                }
            }
            lookAlikes.keySet().removeAll(found);
            lookAlikes.forEach((judgedId, id) -> nearMisses.add(id + "' for '" + judgedId));
            anyJudged |= !found.isEmpty();
            if (retrievedExample.isEmpty() && ranking.size() > 0 && !judged.isEmpty()) {
                retrievedExample = ranking.id(0);
                judgedExample = judged.keySet().iterator().next();
            }
        }
        if (!anyJudged && !retrievedExample.isEmpty()) {
            warnings.add("no retrieved document is judged, so every figure is 0: the run has ids like '"
                    + retrievedExample + "', the judgements like '" + judgedExample + "'");
        }
        if (!nearMisses.isEmpty()) {
            warnings.add("retrieved documents that count as unjudged, though a judged id differs only in case or zeros: "
                    + examples(nearMisses));
        }
        return warnings;
    }

    /**
     * Tells which queries only one side has.
     *
     * @param holder what holds the queries, for the message
     * @param fate what becomes of judged queries that it lacks
     * @throws IllegalArgumentException if none of the queries is judged
     */
    public static List<String> queryWarnings(Judgements judgements, Set<String> queries, String holder, String fate) {
        List<String> unjudged =
                queries.stream().filter(q -> !judgements.queries().contains(q)).toList();
        List<String> absent =
                judgements.queries().stream().filter(q -> !queries.contains(q)).toList();
        if (unjudged.size() == queries.size()) {
            throw new IllegalArgumentException("no query of " + holder + " is judged: its query ids are "
                    + examples(unjudged) + ", those of the judgements " + examples(absent));
        }
        List<String> warnings = new ArrayList<>();
        if (!unjudged.isEmpty()) {
            warnings.add("queries of " + holder + " that have no judgements are left out: " + examples(unjudged));
        }
        if (!absent.isEmpty()) {
            warnings.add("judged queries that are not in " + holder + " " + fate + ": " + examples(absent));
        }
        return warnings;
    }

    /** Quotes the first few ids and counts them all. */
    public static String examples(Collection<String> ids) {
        return ids.stream().limit(EXAMPLES).collect(Collectors.joining("', '", "'", "'"))
                + (ids.size() > EXAMPLES ? " and " + (ids.size() - EXAMPLES) + " more" : "");
    }

    /** Drops what spreadsheets and scripts change: case, the zeros before a number and the ".0" after it. */
    private static String loose(String id) {
        int length = id.endsWith(".0") ? id.length() - 2 : id.length();
        StringBuilder loose = new StringBuilder(length);
        boolean inNumber = false;
        for (int i = 0; i < length; i++) {
            char c = id.charAt(i);
            if (c != '0' || inNumber) {
                loose.append(Character.toLowerCase(c));
                inNumber = c >= '0' && c <= '9';
            }
        }
        return loose.toString();
    }
}
