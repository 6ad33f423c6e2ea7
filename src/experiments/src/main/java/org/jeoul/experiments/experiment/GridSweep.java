package org.jeoul.experiments.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.LongHeap;
import org.jeoul.experiments.eval.JudgedRanking;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.Ranking;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.TextQuery;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.FieldWeights;

/**
 * Evaluates the same queries under many settings of a model, far faster than by searching. Postings are read once. At
 * each setting the model weighs a posting once, however many queries share its term, and only the documents that rank
 * above a judged one are put in order.
 */
final class GridSweep {
    /** Every posting is added up. Beyond this many documents a search, which skips most of them, is the faster. */
    private static final int MOST_DOCUMENTS = 30_000;

    private static final class Postings {
        final Term term;
        final int[] docs;
        final int[] freqs;

        Postings(IndexReader reader, Term term) throws IOException {
            this.term = term;
            this.docs = new int[reader.docFreq(term)];
            this.freqs = new int[docs.length];
            PostingsEnum postings = MultiTerms.getTermPostingsEnum(reader, term.field(), term.bytes());
            for (int i = 0; i < docs.length; i++) {
                docs[i] = postings.nextDoc();
                freqs[i] = postings.freq();
            }
        }
    }

    /** A term, by its place in {@link #postings}, and its boost. */
    private record Word(int term, float boost) {}

    private record Query(List<Word> words, FixedBitSet hits, Map<Integer, Double> grades, JudgedRanking.Pool pool) {}

    private final List<Postings> postings = new ArrayList<>();
    private final List<Query> queries = new ArrayList<>();
    private final int depth;
    /** Documents by rising id, and each document's place there: of equal scores, the later place ranks first. */
    private final int[] byId;

    private final int[] placeById;

    /** Whether a score is a plain sum over single-field terms, in an index that is small and has no deletions. */
    static boolean suits(Setup setup, IndexReader reader) {
        return reader.maxDoc() <= MOST_DOCUMENTS
                && !reader.hasDeletions()
                && setup.fields().isEmpty()
                && !setup.model().needsExactSearcher()
                && !setup.model().limitsVocabulary();
    }

    GridSweep(JudgedIndex source, List<TextQuery> bags) throws IOException {
        IndexReader reader = source.index.reader();
        JudgedTopics judged = source.judged;
        Map<String, Integer> docs = new HashMap<>();
        String[] ids = new String[reader.maxDoc()];
        for (int doc = 0; doc < ids.length; doc++) {
            ids[doc] = source.id(doc);
            docs.put(ids[doc], doc);
        }
        this.byId = IntStream.range(0, ids.length)
                .boxed()
                .sorted((a, b) -> Ranking.compareIds(ids[a], ids[b]))
                .mapToInt(Integer::intValue)
                .toArray();
        this.placeById = new int[byId.length];
        IntStream.range(0, byId.length).forEach(place -> placeById[byId[place]] = place);
        this.depth = judged.evaluator.depth();
        Map<Term, Integer> numbers = new HashMap<>();
        for (int topic = 0; topic < bags.size(); topic++) {
            List<Word> words = new ArrayList<>();
            FixedBitSet hits = new FixedBitSet(reader.maxDoc());
            for (BagOfWordsQuery.Clause clause : bags.get(topic).terms().clauses()) {
                Term term = new Term(clause.fields().getFirst().name(), clause.token());
                int number = numbers.computeIfAbsent(term, unused -> postings.size());
                if (number == postings.size()) {
                    postings.add(new Postings(reader, term));
                }
                words.add(new Word(number, clause.boost()));
                if (!clause.optional()) {
                    Arrays.stream(postings.get(number).docs).forEach(hits::set);
                }
            }
            keepMatches(reader, bags.get(topic), hits);
            if (judged.copyOf(topic) >= 0) {
                hits.clear(judged.copyOf(topic));
            }
            Map<Integer, Double> grades = new HashMap<>();
            judged.grades(topic).forEach((id, grade) -> {
                Integer doc = docs.get(id);
                if (doc != null && grade >= 0 && hits.get(doc)) {
                    grades.put(doc, grade);
                }
            });
            queries.add(new Query(
                    words,
                    hits,
                    grades,
                    new JudgedRanking.Pool(judged.grades(topic).values(), judged.evaluator.level())));
        }
    }

    private static void keepMatches(IndexReader reader, TextQuery query, FixedBitSet hits) throws IOException {
        if (query.condition() == null) {
            return;
        }
        IndexSearcher searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
        Weight condition = searcher.createWeight(searcher.rewrite(query.condition()), ScoreMode.COMPLETE_NO_SCORES, 1);
        FixedBitSet matches = new FixedBitSet(reader.maxDoc());
        for (LeafReaderContext leaf : reader.leaves()) {
            Scorer scorer = condition.scorer(leaf);
            DocIdSetIterator docs = scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
            while (docs.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                matches.set(leaf.docBase + docs.docID());
            }
        }
        hits.and(matches);
    }

    /** Returns the measure of each query under the searcher's model. */
    double[] evaluate(ModelSearcher searcher, Measure measure) throws IOException {
        float[][] weights = weigh(searcher);
        double[] scores = new double[byId.length];
        LongHeap top = new LongHeap(Math.min(Math.min(depth, measure.depth()), byId.length));
        double[] values = new double[queries.size()];
        for (int i = 0; i < values.length; i++) {
            Query query = queries.get(i);
            Arrays.fill(scores, 0);
            for (Word word : query.words) {
                add(postings.get(word.term).docs, weights[word.term], word.boost, scores);
            }
            values[i] = measure.of(rank(query, scores, top));
        }
        return values;
    }

    private float[][] weigh(ModelSearcher searcher) throws IOException {
        Map<String, FieldWeights> fields = new HashMap<>();
        float[][] weights = new float[postings.size()][];
        for (int t = 0; t < weights.length; t++) {
            Postings term = postings.get(t);
            weights[t] = new float[term.docs.length];
            if (term.docs.length > 0) {
                FieldWeights field = fields.get(term.term.field());
                if (field == null) {
                    field = searcher.lucene().weighting(term.term.field());
                    fields.put(term.term.field(), field);
                }
                double idf = Math.max(0, field.weighting().idf(term.docs.length));
                for (int i = 0; i < term.docs.length; i++) {
                    weights[t][i] = (float) field.weight(idf, term.freqs[i], term.docs[i]);
                }
            }
        }
        return weights;
    }

    private static void add(int[] docs, float[] weights, float boost, double[] scores) {
        for (int i = 0; i < docs.length; i++) {
            scores[docs[i]] += boost * weights[i];
        }
    }

    private JudgedRanking rank(Query query, double[] scores, LongHeap top) {
        float lowest = Float.POSITIVE_INFINITY;
        for (int doc : query.grades.keySet()) {
            lowest = Math.min(lowest, (float) scores[doc]);
        }
        double floor = Math.nextDown(lowest); // below every sum that rounds to the lowest score
        top.clear();
        for (int doc = 0; doc < scores.length; doc++) {
            if (scores[doc] > floor && query.hits.get(doc)) {
                top.insertWithOverflow((long) Float.floatToIntBits((float) scores[doc]) << 32 | placeById[doc]);
            }
        }
        int[] ranks = new int[query.grades.size()];
        double[] grades = new double[ranks.length];
        int first = ranks.length;
        for (int rank = top.size(); rank > 0; rank--) {
            Double grade = query.grades.get(byId[(int) top.pop()]);
            if (grade != null) {
                ranks[--first] = rank;
                grades[first] = grade;
            }
        }
        return new JudgedRanking(
                Math.min(depth, query.hits.cardinality()),
                Arrays.copyOfRange(ranks, first, ranks.length),
                Arrays.copyOfRange(grades, first, ranks.length),
                query.pool);
    }
}
