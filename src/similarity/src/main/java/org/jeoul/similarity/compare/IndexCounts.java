package org.jeoul.similarity.compare;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.SmallFloat;
import org.jeoul.similarity.compare.Counts.Clause;
import org.jeoul.similarity.compare.Counts.TermCounts;
import org.jeoul.similarity.compare.Counts.Text;
import org.jeoul.similarity.compare.Counts.Totals;
import org.jspecify.annotations.Nullable;

/**
 * Counts a few documents' terms straight from the postings, apart from any searcher. The first use of a field walks
 * its dictionary, so name all the documents at once. Not thread-safe.
 */
public final class IndexCounts {
    /** A term that a query holds so many times, each with this boost. */
    public record QueryTerm(Term term, int repeats, double boost) {}

    /** One term's counts; {@code counts} has an entry for each of the chosen documents. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Postings(int[] counts, long holders, long storedHolders, long occurrences) {
        TermCounts in(int slot) {
            return new TermCounts(counts[slot], (double) holders, (double) storedHolders, (double) occurrences);
        }
    }

    private final IndexReader reader;
    private final BiPredicate<Term, Long> vocabulary;
    private final @Nullable Bits live;
    private final int[] docs;
    private final Map<String, List<Text>> texts = new HashMap<>();
    private final Map<Term, Postings> queryTerms = new HashMap<>();
    private @Nullable PostingsEnum reused;

    /** Counts all terms of these documents. */
    public IndexCounts(IndexReader reader, int... docs) {
        this(reader, (term, docFreq) -> true, docs);
    }

    /** Counts the terms that a pruned vocabulary keeps, given the number of live documents that hold each. */
    public IndexCounts(IndexReader reader, BiPredicate<Term, Long> vocabulary, int... docs) {
        this.reader = reader;
        this.vocabulary = vocabulary;
        this.live = MultiBits.getLiveDocs(reader);
        this.docs = Arrays.stream(docs).sorted().distinct().toArray();
    }

    /** Returns the counts of one of the documents for a query. Terms that no live document holds are left out. */
    public Counts of(int doc, List<QueryTerm> query) throws IOException {
        int slot = Arrays.binarySearch(docs, doc);
        if (slot < 0) {
            throw new IllegalArgumentException("document " + doc + " is not among " + Arrays.toString(docs));
        }
        List<Clause> clauses = new ArrayList<>();
        for (QueryTerm queryTerm : query) {
            Term term = queryTerm.term;
            Postings postings = postings(term);
            if (postings.storedHolders > 0 && vocabulary.test(term, postings.holders)) {
                Text text = texts(term.field()).get(slot);
                clauses.add(new Clause(
                        term.field(), term.text(), queryTerm.boost, queryTerm.repeats, postings.in(slot), text));
            }
        }
        return new Counts(clauses);
    }

    private Postings postings(Term term) throws IOException {
        Postings postings = queryTerms.get(term);
        if (postings == null) {
            TermsEnum terms = dictionary(term.field());
            postings = terms.seekExact(term.bytes()) ? count(terms, null) : new Postings(new int[docs.length], 0, 0, 0);
            queryTerms.put(term, postings);
        }
        return postings;
    }

    private TermsEnum dictionary(String field) throws IOException {
        Terms terms = MultiTerms.getTerms(reader, field);
        return terms == null ? TermsEnum.EMPTY : terms.iterator();
    }

    private Postings count(TermsEnum term, @Nullable FixedBitSet filled) throws IOException {
        int[] counts = new int[docs.length];
        PostingsEnum postings = term.postings(reused, PostingsEnum.FREQS);
        reused = postings;
        if (live == null) {
            for (int slot = 0; slot < docs.length; slot++) {
                int doc = postings.docID() < docs[slot] ? postings.advance(docs[slot]) : postings.docID();
                counts[slot] = doc == docs[slot] ? postings.freq() : 0;
            }
            return new Postings(counts, term.docFreq(), term.docFreq(), term.totalTermFreq());
        }
        long holders = 0;
        long occurrences = 0;
        for (int doc = postings.nextDoc(); doc != NO_MORE_DOCS; doc = postings.nextDoc()) {
            if (live.get(doc)) {
                holders++;
                occurrences += postings.freq();
                int slot = Arrays.binarySearch(docs, doc);
                if (slot >= 0) {
                    counts[slot] = postings.freq();
                }
                if (filled != null) {
                    filled.set(doc);
                }
            }
        }
        return new Postings(counts, holders, term.docFreq(), occurrences);
    }

    private List<Text> texts(String field) throws IOException {
        List<Text> known = texts.get(field);
        if (known == null) {
            known = read(field);
            texts.put(field, known);
        }
        return known;
    }

    private List<Text> read(String field) throws IOException {
        List<Map<TermCounts, Integer>> vectors = new ArrayList<>();
        List<IntSummaryStatistics> counts = new ArrayList<>();
        for (int slot = 0; slot < docs.length; slot++) {
            vectors.add(new HashMap<>());
            counts.add(new IntSummaryStatistics());
        }
        FixedBitSet filled = new FixedBitSet(reader.maxDoc());
        double tokens = 0;
        double distinct = 0;
        double idfSum = 0;
        TermsEnum terms = dictionary(field);
        while (terms.next() != null) {
            Postings postings = count(terms, filled);
            double n = (double) postings.holders;
            tokens += (double) postings.occurrences;
            distinct += n > 0 ? 1 : 0;
            idfSum += n > 0 ? Math.log((reader.numDocs() - n + 0.5) / (n + 0.5)) : 0;
            for (int slot = 0; slot < docs.length; slot++) {
                if (postings.counts[slot] > 0 && vocabulary.test(new Term(field, terms.term()), postings.holders)) {
                    vectors.get(slot).merge(postings.in(slot), 1, Integer::sum);
                    counts.get(slot).accept(postings.counts[slot]);
                }
            }
        }
        double stored = reader.getDocCount(field);
        double withField = live == null ? stored : filled.cardinality();
        double storedMean = (double) reader.getSumTotalTermFreq(field) / stored;
        Totals totals = new Totals(
                withField,
                reader.numDocs() - withField,
                tokens / withField,
                stored,
                storedMean,
                distinct,
                idfSum / distinct);
        NumericDocValues norms = MultiDocValues.getNormValues(reader, field);
        List<Text> all = new ArrayList<>();
        for (int slot = 0; slot < docs.length; slot++) {
            boolean hasNorm = norms != null && norms.advanceExact(docs[slot]);
            double storedLength = norms != null && hasNorm ? SmallFloat.byte4ToInt((byte) norms.longValue()) : 1;
            IntSummaryStatistics own = counts.get(slot);
            all.add(new Text(
                    totals,
                    (double) own.getSum(),
                    storedLength,
                    own.getMax(),
                    (double) own.getCount(),
                    vectors.get(slot)));
        }
        return all;
    }
}
