package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.IdCheck;
import org.jeoul.experiments.eval.JudgedRanking;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.eval.TrecFormat;
import org.jeoul.experiments.index.SearchIndex;
import org.jspecify.annotations.Nullable;

/**
 * The queries that have judgements, lined up with an index's documents. Documents are numbered in corpus order, so it
 * serves every index of the same corpus.
 */
final class JudgedTopics {
    final List<Topic> topics;
    final List<String> warnings;
    final Evaluator evaluator;

    private final Judgements judgements;
    private final SearchIndex index;
    private final Map<String, Integer> judgedDocs = new HashMap<>();
    /** Filled as hits need them. Threads may race, but only to store equal strings. */
    private final @Nullable String[] ids;

    JudgedTopics(List<Topic> all, Judgements judgements, SearchIndex index, Evaluator evaluator) throws IOException {
        this.judgements = judgements;
        this.index = index;
        this.evaluator = evaluator;
        this.ids = new String[index.reader().maxDoc()];
        Map<String, Topic> byId = new LinkedHashMap<>();
        all.forEach(topic -> byId.put(TrecFormat.id(topic.id()), topic));
        this.warnings =
                new ArrayList<>(IdCheck.queryWarnings(judgements, byId.keySet(), "the query file", "are left out"));
        byId.keySet().retainAll(judgements.queries());
        // In the order of `eval`, so that both add up their means alike.
        this.topics = byId.keySet().stream()
                .sorted(Ranking::compareIds)
                .map(id -> Objects.requireNonNull(byId.get(id)))
                .toList();
        findJudgedDocuments();
    }

    private void findJudgedDocuments() throws IOException {
        Set<String> missing = new LinkedHashSet<>();
        topics.forEach(topic -> missing.addAll(judgements.grades(topic.id()).keySet()));
        for (int doc = 0; doc < ids.length && !missing.isEmpty(); doc++) {
            String id = TrecFormat.id(index.id(doc));
            if (missing.remove(id)) {
                judgedDocs.put(id, doc);
            }
        }
        if (judgedDocs.isEmpty()) {
            throw new IllegalArgumentException("no judged document is in the corpus: the judgements have "
                    + IdCheck.examples(missing) + (ids.length == 0 ? "" : ", the corpus has '" + id(0) + "'"));
        }
        if (!missing.isEmpty()) {
            warnings.add("judged documents that are not in the corpus count as missed: " + IdCheck.examples(missing));
        }
    }

    int size() {
        return topics.size();
    }

    String id(int doc) throws IOException {
        String id = ids[doc];
        if (id == null) {
            id = TrecFormat.id(index.id(doc));
            ids[doc] = id;
        }
        return id;
    }

    Map<String, Integer> grades(int topic) {
        return judgements.grades(topics.get(topic).id());
    }

    /** The grades of a query's judged documents that are in the corpus, by document number. */
    Map<Integer, Integer> gradesByDoc(int topic) {
        Map<Integer, Integer> byDoc = new HashMap<>();
        grades(topic).forEach((id, grade) -> {
            Integer doc = judgedDocs.get(id);
            if (doc != null && grade >= 0) {
                byDoc.put(doc, grade);
            }
        });
        return byDoc;
    }

    boolean isRelevant(int topic, String id) {
        return grades(topic).getOrDefault(id, -1) >= evaluator.level();
    }

    Ranking ranking(TopDocs hits) throws IOException {
        Ranking.Builder ranking = new Ranking.Builder();
        for (ScoreDoc hit : hits.scoreDocs) {
            ranking.add(id(hit.doc), hit.score);
        }
        return ranking.build();
    }

    JudgedRanking judge(int topic, Ranking ranking) {
        return evaluator.judge(grades(topic), ranking);
    }
}
