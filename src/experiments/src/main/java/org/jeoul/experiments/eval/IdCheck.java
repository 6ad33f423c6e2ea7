package org.jeoul.experiments.eval;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jeoul.experiments.io.BadInputException;

/** Finds ids that do not line up between a run and its judgements, which would otherwise pass for a poor ranking. */
public final class IdCheck {
    private static final int EXAMPLES = 3;

    private IdCheck() {}

    /**
     * Tells which ids of a run do not line up with its judgements.
     *
     * @param complete whether judged queries that the run lacks score 0
     */
    public static List<String> warnings(Judgements judgements, Run run, boolean complete) {
        List<String> warnings =
                queryWarnings(judgements, run.queries(), "the run", complete ? "score 0" : "are left out");
        boolean anyJudged = false;
        Set<String> nearMisses = new LinkedHashSet<>();
        String sample = "";
        for (String query : judgements.queries()) {
            Set<String> judged = judgements.grades(query).keySet();
            Ranking ranking = run.ranking(query);
            anyJudged |= match(judged, ranking, nearMisses);
            if (sample.isEmpty() && ranking.size() > 0) {
                sample = "the run has ids like '" + ranking.id(0) + "', the judgements like '"
                        + judged.iterator().next() + "'";
            }
        }
        if (!anyJudged && !sample.isEmpty()) {
            warnings.add("no retrieved document is judged, so every figure is 0: " + sample);
        }
        if (!nearMisses.isEmpty()) {
            warnings.add("retrieved documents count as unjudged, though a judged id differs only in case or zeros: "
                    + examples(nearMisses));
        }
        return warnings;
    }

    /** Returns whether any judged document was retrieved, and collects those that were missed by their spelling. */
    private static boolean match(Set<String> judged, Ranking ranking, Set<String> nearMisses) {
        Map<String, String> byLooseId = new HashMap<>();
        judged.forEach(id -> byLooseId.put(loose(id), id));
        Set<String> missed = new HashSet<>(judged);
        Map<String, String> lookAlikes = new LinkedHashMap<>();
        for (int i = 0; i < ranking.size() && !missed.isEmpty(); i++) {
            String id = ranking.id(i);
            String judgedId = missed.remove(id) ? null : byLooseId.get(loose(id));
            if (judgedId != null) {
                lookAlikes.put(judgedId, id);
            }
        }
        lookAlikes.keySet().retainAll(missed);
        lookAlikes.forEach((judgedId, id) -> nearMisses.add(id + "' for '" + judgedId));
        return missed.size() < judged.size();
    }

    /** Tells which of the runs to be fused lack queries of the others, or share no document with the first. */
    public static List<String> warnings(List<Run> runs) {
        List<String> all =
                runs.stream().flatMap(run -> run.queries().stream()).distinct().toList();
        List<String> warnings = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            List<String> absent =
                    all.stream().filter(q -> !run.queries().contains(q)).toList();
            if (!absent.isEmpty()) {
                warnings.add("run " + (i + 1) + " lacks queries that another has: " + examples(absent));
            }
            if (all.stream().allMatch(q -> Collections.disjoint(ids(run, q), ids(runs.getFirst(), q)))) {
                warnings.add("run " + (i + 1) + " shares no document with run 1; do they use the same ids?");
            }
        }
        return warnings;
    }

    private static Set<String> ids(Run run, String query) {
        Ranking ranking = run.ranking(query);
        return IntStream.range(0, ranking.size()).mapToObj(ranking::id).collect(Collectors.toSet());
    }

    /**
     * Tells which queries only one side has.
     *
     * @param holder what holds the queries, for the message
     * @param fate what becomes of judged queries that it lacks
     * @throws BadInputException if none of the queries is judged
     */
    public static List<String> queryWarnings(Judgements judgements, Set<String> queries, String holder, String fate) {
        List<String> unjudged =
                queries.stream().filter(q -> !judgements.queries().contains(q)).toList();
        List<String> absent =
                judgements.queries().stream().filter(q -> !queries.contains(q)).toList();
        if (unjudged.size() == queries.size()) {
            throw new BadInputException("no query of " + holder + " is judged: its query ids are " + examples(unjudged)
                    + ", those of the judgements " + examples(absent));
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
