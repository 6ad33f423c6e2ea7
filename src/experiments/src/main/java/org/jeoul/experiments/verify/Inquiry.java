package org.jeoul.experiments.verify;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.Bits;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.index.TextQuery;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.Comparison;
import org.jeoul.similarity.compare.Counts;
import org.jeoul.similarity.compare.Diagnosis;
import org.jeoul.similarity.compare.Figure;
import org.jeoul.similarity.compare.IndexCounts.QueryTerm;
import org.jeoul.similarity.compare.PrintedNumber;
import org.jeoul.similarity.compare.ScoreTree;
import org.jspecify.annotations.Nullable;

/** Questions about one document's score for one query: how it comes about, and why it is not some other number. */
public final class Inquiry {
    private static final int OTHER_HITS = 10;

    private final ModelSearcher searcher;
    private final String text;
    private final String id;
    private final int doc;
    private final TextQuery query;
    private final Explanation explanation;

    /** Explains the document with this id; a {@link BadInputException} if there is none. */
    public Inquiry(ModelSearcher searcher, String text, String id) throws IOException {
        this.searcher = searcher.forQuery(text);
        this.text = text;
        this.doc = searcher.index().doc(id);
        this.id = searcher.index().id(doc);
        this.query = searcher.query(text);
        this.explanation = this.searcher.explain(query, doc);
    }

    /** The model that scored, with nothing left that depends on the query. */
    public Model model() {
        return searcher.model();
    }

    /** What was searched for, which differs from the text if a word was respelled. */
    public String searched() {
        return query.text();
    }

    public Explanation explanation() {
        return explanation;
    }

    /** Shows how the query and the document were analysed, which is why a document does not match. */
    public Overlap overlap() throws IOException {
        return Overlap.of(searcher, query.text(), doc);
    }

    /** Sets another model's explanation beside this one. */
    public Comparison against(Model other) throws IOException {
        return Comparison.of(explanation, searcher.under(other).explain(text, doc));
    }

    /** Sets an engine's explanation beside this one: the file's only one, or else that of the same id. */
    public Comparison against(Path response, @Nullable Charset encoding) throws IOException {
        List<EngineHit> hits = EngineHit.read(response, encoding);
        List<EngineHit> same = hits.size() == 1
                ? hits
                : hits.stream().filter(hit -> hit.id().equals(id)).toList();
        if (same.size() != 1) {
            throw new BadInputException(
                    response, "has " + same.size() + " explanations of " + BadInputException.quote(id) + ", not one");
        }
        return Comparison.of(explanation, same.getFirst().explanation());
    }

    /** Checks the score against a number and, if it is another, looks for the formula that gives the number. */
    public Diagnosis expect(PrintedNumber expected) throws IOException {
        double score = explanation.getValue().doubleValue();
        if (!searcher.model().hasWeighting()) {
            return ScoreTree.of(explanation).checkScore(expected.toString());
        }
        // Only the explanation tells how the counts of several fields were joined.
        boolean fromTree = expected.matches(score) || searcher.fields().size() > 1;
        try (Indexes indexes = new Indexes()) {
            Counts counts = fromTree ? ScoreTree.of(explanation).counts() : countsFromIndex(indexes);
            return Diagnosis.of(searcher.model(), List.of(new Figure("score", expected, score, counts)))
                    .getFirst();
        }
    }

    private Counts countsFromIndex(Indexes indexes) throws IOException {
        Set<String> ids = new LinkedHashSet<>(List.of(id));
        searcher.hits(searcher.lucene().search(query, OTHER_HITS)).forEach(hit -> ids.add(hit.id()));
        CountSource source = new CountSource(searcher, List.copyOf(ids));
        String field = searcher.fields().getFirst().name();
        List<Document> documents = field.equals(SearchIndex.CONTENTS) ? documentsIfFew() : List.of();
        if (!documents.isEmpty()) {
            source.addOtherAnalyses(
                    indexes.otherwiseAnalysed(documents, searcher.index().analysis(), searcher.model()));
        }
        List<QueryTerm> terms = new ArrayList<>();
        for (BagOfWordsQuery.Clause clause : query.terms().clauses()) {
            WeightedField only = clause.fields().getFirst();
            double boost = (double) only.weight() * clause.boost() / clause.count();
            terms.add(new QueryTerm(new Term(only.name(), clause.token()), clause.count(), boost));
        }
        Counts counts = source.of(id, terms);
        List<QueryTerm> words = source.words(text, field);
        if (!words.equals(terms)) {
            counts = counts.orWordsAlone(source.of(id, words));
        }
        return counts.or(source.otherDocuments(id, terms)).or(source.otherAnalyzers(id, text, true));
    }

    /** Returns all documents if they are few and short enough to analyse again, and otherwise none. */
    private List<Document> documentsIfFew() throws IOException {
        SearchIndex index = searcher.index();
        Bits live = MultiBits.getLiveDocs(index.reader());
        List<Document> documents = new ArrayList<>();
        long characters = 0;
        for (int i = 0; i < index.reader().maxDoc() && characters <= Indexes.MAX_CHARACTERS_REANALYSED; i++) {
            if (live == null || live.get(i)) {
                documents.add(index.document(i));
                characters += documents.getLast().length();
            }
        }
        boolean distinct = documents.stream().map(Document::id).distinct().count() == documents.size();
        return distinct && characters <= Indexes.MAX_CHARACTERS_REANALYSED ? documents : List.of();
    }
}
