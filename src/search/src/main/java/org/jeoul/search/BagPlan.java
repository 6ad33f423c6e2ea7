package org.jeoul.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.BytesRef;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.OkapiBM25Similarity;
import org.jspecify.annotations.Nullable;

/** Decides how a {@link BagOfWordsQuery} runs: on cached postings, or on Lucene's scorers with the same result. */
final class BagPlan {
    private final BagOfWordsQuery query;
    private final Scoring scoring;
    private final PostingsCache cache;
    private final float boost;
    private final List<BagOfWordsQuery.Clause> clauses = new ArrayList<>();
    private boolean knownModels = true;
    private boolean limitedVocabulary;
    private boolean luceneScoresAlike = true;

    BagPlan(BagOfWordsQuery query, Scoring scoring, PostingsCache cache, float boost) throws IOException {
        this.query = query;
        this.scoring = scoring;
        this.cache = cache;
        this.boost = boost;
        for (BagOfWordsQuery.Clause clause : query.clauses()) {
            List<WeightedField> fields = clause.fields();
            if ((fields.size() == 1 && fields.getFirst().isPlain()) || isBm25f(fields)) {
                add(clause);
            } else {
                for (WeightedField field : fields) {
                    add(fieldOf(clause, field));
                }
            }
        }
        luceneScoresAlike &= clauses.size() <= IndexSearcher.getMaxClauseCount();
    }

    private boolean isBm25f(List<WeightedField> fields) throws IOException {
        Model first = scoring.model(fields.getFirst().name());
        for (WeightedField field : fields) {
            if (!(first instanceof OkapiBM25Similarity) || !first.equals(scoring.model(field.name()))) {
                return false;
            }
        }
        return true;
    }

    private static BagOfWordsQuery.Clause fieldOf(BagOfWordsQuery.Clause clause, WeightedField field) {
        if (field.b().isPresent()) {
            throw new IllegalArgumentException("the b of field " + field + " needs the model bm25 on all the fields");
        }
        return new BagOfWordsQuery.Clause(
                List.of(new WeightedField(field.name(), 1)),
                clause.token(),
                clause.count(),
                clause.boost() * field.weight(),
                clause.optional());
    }

    private void add(BagOfWordsQuery.Clause clause) throws IOException {
        clauses.add(clause);
        WeightedField field = clause.fields().getFirst();
        Model model = scoring.model(field.name());
        knownModels &= model != null;
        limitedVocabulary |= model != null && model.limitsVocabulary();
        luceneScoresAlike &= model != null
                && !model.needsExactSearcher()
                && !limitedVocabulary
                && !clause.optional()
                && clause.fields().size() == 1
                && field.isPlain();
    }

    /** Returns the query on cached postings, or null if Lucene's scorers are the only or the quicker way. */
    @Nullable
    Bag bind() throws IOException {
        if (!knownModels) {
            return null;
        }
        BagPostings postings = new BagPostings(clauses, scoring, cache);
        if (luceneScoresAlike && !postings.isWorthLoading()) {
            return null;
        }
        BagPostings.Loaded[][] loaded = postings.load();
        return luceneScoresAlike && postings.tieInMasses() ? null : Bag.of(clauses, loaded, scoring, boost);
    }

    Weight createWeight(ScoreMode scoreMode) throws IOException {
        if (!scoreMode.needsScores() && !limitedVocabulary) {
            return new OwnedWeight(scoring.luceneWeight(matchingQuery(), scoreMode, boost));
        }
        Bag bag = bind();
        return bag != null ? new BagWeight(query, bag, scoreMode) : luceneWeight(scoreMode);
    }

    private Weight luceneWeight(ScoreMode scoreMode) throws IOException {
        List<Query> terms = new ArrayList<>();
        boolean anyOptional = false;
        for (BagOfWordsQuery.Clause clause : clauses) {
            Query term = new TermQuery(new Term(clause.fields().getFirst().name(), clause.token()));
            terms.add(clause.boost() == 1 ? term : new BoostQuery(term, clause.boost()));
            anyOptional |= clause.optional();
        }
        Query scored = disjunction(terms);
        if (anyOptional) {
            scored = new BooleanQuery.Builder()
                    .add(scored, Occur.MUST)
                    .add(matchingQuery(), Occur.FILTER)
                    .build();
        }
        return new OwnedWeight(scoring.luceneWeight(scored, scoreMode, boost));
    }

    private Query matchingQuery() throws IOException {
        Map<String, List<BytesRef>> tokens = new LinkedHashMap<>();
        for (BagOfWordsQuery.Clause clause : clauses) {
            if (!clause.optional()) {
                for (WeightedField field : clause.fields()) {
                    tokens.computeIfAbsent(field.name(), unused -> new ArrayList<>())
                            .add(clause.token());
                }
            }
        }
        List<Query> fields = new ArrayList<>();
        tokens.forEach((field, ofField) -> fields.add(new TermInSetQuery(field, ofField)));
        return scoring.searcher().rewrite(disjunction(fields));
    }

    /** Nests where one level would pass Lucene's clause limit. */
    private static Query disjunction(List<Query> queries) {
        if (queries.size() == 1) {
            return queries.getFirst();
        }
        int perClause = Math.ceilDiv(queries.size(), Math.max(2, IndexSearcher.getMaxClauseCount()));
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        for (int from = 0; from < queries.size(); from += perClause) {
            any.add(disjunction(queries.subList(from, Math.min(queries.size(), from + perClause))), Occur.SHOULD);
        }
        return any.build();
    }

    /** A weight of Lucene's that answers for our query. */
    private final class OwnedWeight extends FilterWeight {
        OwnedWeight(Weight in) {
            super(query, in);
        }

        // Equal bags may match differently under models that limit the vocabulary.
        @Override
        public boolean isCacheable(LeafReaderContext context) {
            return false;
        }
    }
}
