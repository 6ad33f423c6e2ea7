package org.jeoul.korean.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.util.BytesRef;

/**
 * "Any of these words" for a text of thousands. Lucene holds kilobytes for each term query, but reads a set of terms one
 * after the other. So a word that one term settles goes into a set, and only the others are queries, while they fit.
 */
public final class LongDisjunction {
    private final Set<BytesRef> morphemes = new HashSet<>();
    private final Set<BytesRef> bigrams = new HashSet<>();
    private final List<Query> clauses = new ArrayList<>();
    private int termsLeft;

    private LongDisjunction(int mostTerms) {
        this.termsLeft = mostTerms;
    }

    /** Past {@code mostTerms} a word is held by its last two characters, which adds a few hits and loses none. */
    public static Query of(Condition anyWord, String morphemeField, String bigramField, int mostTerms) {
        LongDisjunction words = new LongDisjunction(mostTerms);
        words.add(anyWord, morphemeField, bigramField);
        words.clauses.add(new TermInSetQuery(morphemeField, words.morphemes));
        words.clauses.add(new TermInSetQuery(bigramField, words.bigrams));
        return Clauses.join(words.clauses, Occur.SHOULD);
    }

    private void add(Condition condition, String morphemeField, String bigramField) {
        if (condition instanceof Condition.Holds holds) {
            (holds.isMorpheme() ? morphemes : bigrams).add(new BytesRef(holds.term()));
            return;
        }
        Condition.Group group = (Condition.Group) condition;
        if (group.isAny()) {
            group.parts().forEach(part -> add(part, morphemeField, bigramField));
        } else if (group.termCount() <= termsLeft) {
            termsLeft -= group.termCount();
            clauses.add(group.toQuery(morphemeField, bigramField));
        } else {
            add(group.parts().get(group.parts().size() - 1), morphemeField, bigramField);
        }
    }
}
