package org.jeoul.experiments.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.util.BytesRef;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.index.Token;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.FieldWeights;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.compare.ScoreTree;
import org.jspecify.annotations.Nullable;

/** Asks the index of a worked example for the true values. Queries are words alone, with no character evidence. */
final class ExampleIndex {
    private final SearchIndex index;
    private final ModelSearcher searcher;
    private @Nullable List<String> vocabulary;

    ExampleIndex(SearchIndex index, Model model) throws IOException {
        this.index = index;
        this.searcher = index.searcher(model);
    }

    ModelSearcher searcher() {
        return searcher;
    }

    List<String> tokens(String text) throws IOException {
        return Indexes.tokens(index.analysis(), text);
    }

    /** Returns the terms that the model keeps, in byte order. */
    List<String> vocabulary() throws IOException {
        List<String> kept = vocabulary;
        if (kept == null) {
            kept = new ArrayList<>();
            FieldWeights weights = searcher.lucene().weighting(SearchIndex.CONTENTS);
            Terms field = MultiTerms.getTerms(index.reader(), SearchIndex.CONTENTS);
            TermsEnum terms = field == null ? TermsEnum.EMPTY : field.iterator();
            for (BytesRef term = terms.next(); term != null; term = terms.next()) {
                if (weights.weighting().keeps(term, terms.docFreq())) {
                    kept.add(term.utf8ToString());
                }
            }
            vocabulary = kept;
        }
        return kept;
    }

    boolean knows(String term) throws IOException {
        return searcher.lucene().weighting(SearchIndex.CONTENTS).docFreq(new BytesRef(term)) > 0;
    }

    /** Returns the term as the index has it: Apple is found as apple, and a word with two readings by either. */
    String resolve(String term) throws IOException {
        List<Token> readings =
                knows(term) ? List.of() : Token.all(index.analysis().analyzer(), term);
        if (readings.stream().map(Token::position).distinct().count() != 1) {
            return term;
        }
        for (Token reading : readings) {
            if (knows(reading.term())) {
                return reading.term();
            }
        }
        return readings.getFirst().term();
    }

    /** Returns the id of the first document that holds a term which the index knows. */
    String holder(String term) throws IOException {
        PostingsEnum postings =
                MultiTerms.getTermPostingsEnum(index.reader(), SearchIndex.CONTENTS, new BytesRef(term));
        return index.id(postings.nextDoc());
    }

    Explanation explain(String id, List<String> tokens) throws IOException {
        return searcher.lucene().explain(query(tokens), index.doc(id));
    }

    /** Returns a node of the explanation of a term in a document; empty if there is none with this symbol. */
    OptionalDouble value(String id, String term, String symbol) throws IOException {
        return ScoreTree.of(explain(id, List.of(term))).value(SearchIndex.CONTENTS + ":" + term, symbol);
    }

    List<String> hits(List<String> tokens) throws IOException {
        return searcher.hits(searcher.lucene().search(query(tokens), index.size())).stream()
                .map(Hit::id)
                .toList();
    }

    private static BagOfWordsQuery query(List<String> tokens) {
        BagOfWordsQuery.Builder query = new BagOfWordsQuery.Builder();
        tokens.forEach(token -> query.add(new Term(SearchIndex.CONTENTS, token)));
        return query.build();
    }
}
