package org.jeoul.search.exact;

import org.apache.lucene.index.Term;
import org.apache.lucene.util.BytesRef;

/** A token in the fields of a formula. */
public record FieldTerm(IndexFormula formula, BytesRef token) {
    public FieldGroup fields() {
        return formula.fields();
    }

    @Override
    public String toString() {
        return fields() + ":" + Term.toString(token);
    }
}
