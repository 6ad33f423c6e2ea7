package org.jeoul.korean.query;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;

/** What a document must hold, in terms that are not yet bound to a field. */
public sealed interface Condition {
    /** A term of the morpheme field, or else of the bigram field. */
    record Holds(String term, boolean isMorpheme) implements Condition {}

    /** Any one of the parts, or else all of them. The likeliest and cheapest to test come first. */
    record Group(boolean isAny, List<Condition> parts) implements Condition {}

    static Condition morpheme(String term) {
        return new Holds(term, true);
    }

    static Condition bigram(String term) {
        return new Holds(term, false);
    }

    static Condition any(List<Condition> parts) {
        return group(true, parts);
    }

    static Condition all(List<Condition> parts) {
        return group(false, parts);
    }

    private static Condition group(boolean isAny, List<Condition> parts) {
        List<Condition> flat = new ArrayList<>(parts.size() + 2);
        for (Condition part : parts) {
            if (part instanceof Group inner && inner.isAny == isAny) {
                flat.addAll(inner.parts);
            } else {
                flat.add(part);
            }
        }
        return flat.size() == 1 ? flat.get(0) : new Group(isAny, flat);
    }

    default int termCount() {
        int count = 0;
        if (this instanceof Group group) {
            for (Condition part : group.parts) {
                count += part.termCount();
            }
            return count;
        }
        return 1;
    }

    default void forEachTerm(Consumer<Holds> action) {
        if (this instanceof Group group) {
            group.parts.forEach(part -> part.forEachTerm(action));
        } else {
            action.accept((Holds) this);
        }
    }

    default Query toQuery(String morphemeField, String bigramField) {
        if (this instanceof Holds holds) {
            return new TermQuery(new Term(holds.isMorpheme ? morphemeField : bigramField, holds.term));
        }
        Group group = (Group) this;
        List<Query> clauses = new ArrayList<>(group.parts.size());
        group.parts.forEach(part -> clauses.add(part.toQuery(morphemeField, bigramField)));
        return Clauses.join(clauses, group.isAny ? Occur.SHOULD : Occur.FILTER);
    }
}
