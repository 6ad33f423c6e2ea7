package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.IdCheck;
import org.jeoul.experiments.eval.JudgedRanking;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.TrecFormat;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;

/** The queries that have judgements. They are numbered in the order of {@code eval}, so that both add up means alike. */
final class JudgedTopics {
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");

    final List<Topic> topics = new ArrayList<>();
    /** Those of {@link #topics} alone. */
    final Judgements judgements;

    final List<String> warnings;
    final Evaluator evaluator;

    private final List<Integer> positionsInFile = new ArrayList<>();
    private final Map<Integer, Integer> copies = new HashMap<>();

    JudgedTopics(List<Topic> all, Judgements given, Evaluator evaluator) {
        this.evaluator = evaluator;
        // Pairs of a question and a document name each query by its text.
        boolean byText = !anyJudged(all, Topic::id, given) && anyJudged(all, Topic::text, given);
        Function<Topic, String> name = byText ? topic -> topic.text().strip() : Topic::id;
        Map<String, Integer> positions = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            positions.putIfAbsent(TrecFormat.id(name.apply(all.get(i))), i);
        }
        this.warnings = IdCheck.queryWarnings(given, positions.keySet(), "the query file", "are left out");
        positions.keySet().retainAll(given.queries());
        Map<String, Integer> sorted = new TreeMap<>(Ranking::compareIds);
        sorted.putAll(positions);
        Map<String, Map<String, Double>> grades = new LinkedHashMap<>();
        sorted.forEach((id, position) -> {
            Topic topic = all.get(position);
            topics.add(new Topic(name.apply(topic), topic.text(), topic.vector()));
            positionsInFile.add(position);
            grades.put(id, given.grades(id));
        });
        this.judgements = Judgements.of(grades);
        warnings.addAll(evaluator.warnings(judgements));
    }

    private static boolean anyJudged(List<Topic> all, Function<Topic, String> name, Judgements given) {
        return all.stream()
                .anyMatch(topic -> !given.grades(name.apply(topic).strip()).isEmpty());
    }

    /** The texts of the judged queries, from another reading of the same file. */
    List<String> textsIn(List<Topic> all) {
        return positionsInFile.stream()
                .map(position -> all.get(position).text())
                .toList();
    }

    /**
     * Checks the judged ids against a corpus, and finds the queries that it holds as documents.
     *
     * @param texts the queries, read as the index's documents were
     */
    void lineUpWith(SearchIndex index, List<String> texts) throws IOException {
        checkJudgedDocuments(index);
        for (int topic = 0; topic < size(); topic++) {
            int doc = index.find(topics.get(topic).id());
            if (doc >= 0 && !isRelevant(topic, id(topic)) && isCopy(index.document(doc), texts.get(topic))) {
                copies.put(topic, doc);
            }
        }
        if (!copies.isEmpty()) {
            warnings.add("queries that are documents too are left out of their own rankings: "
                    + IdCheck.examples(
                            copies.keySet().stream().sorted().map(this::id).toList()));
        }
    }

    private void checkJudgedDocuments(SearchIndex index) throws IOException {
        Set<String> missing = new LinkedHashSet<>();
        topics.forEach(topic -> missing.addAll(judgements.grades(topic.id()).keySet()));
        int judged = missing.size();
        for (int doc = 0; doc < index.reader().maxDoc() && !missing.isEmpty(); doc++) {
            missing.remove(TrecFormat.id(index.id(doc)));
        }
        if (missing.size() == judged) {
            throw new BadInputException("no judged document is in the corpus: the judgements have "
                    + IdCheck.examples(missing) + (index.size() == 0 ? "" : ", the corpus has '" + index.id(0) + "'"));
        }
        if (!missing.isEmpty()) {
            warnings.add("judged documents that are not in the corpus count as missed: " + IdCheck.examples(missing));
        }
    }

    private static boolean isCopy(Document document, String query) {
        return List.of(letters(document.text()), letters(document.contents())).contains(letters(query));
    }

    private static String letters(String text) {
        return NOT_A_LETTER
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /**
     * The document that is the query itself, under the query's id and not judged relevant, or -1. It would rank first
     * and tell nothing, so every system leaves it out. All indexes of a corpus number their documents alike.
     */
    int copyOf(int topic) {
        return copies.getOrDefault(topic, -1);
    }

    boolean haveVectors() {
        return topics.stream().anyMatch(topic -> topic.vector() != null);
    }

    int size() {
        return topics.size();
    }

    /** A query's id, as runs and judgements spell it. */
    String id(int topic) {
        return TrecFormat.id(topics.get(topic).id());
    }

    Map<String, Double> grades(int topic) {
        return judgements.grades(topics.get(topic).id());
    }

    boolean isRelevant(int topic, String id) {
        return grades(topic).getOrDefault(id, -1.0) >= evaluator.level();
    }

    JudgedRanking judge(int topic, Ranking ranking) {
        return evaluator.judge(grades(topic), ranking);
    }
}
