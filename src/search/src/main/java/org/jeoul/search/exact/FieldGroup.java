package org.jeoul.search.exact;

import java.util.List;
import java.util.OptionalDouble;

/** The fields in which a token is scored as one term: a single field, or the weighted fields of BM25F. */
public record FieldGroup(List<Member> members) {
    /** One field, with its weight and, if that differs from the model's, its own b. */
    public record Member(String name, float weight, OptionalDouble b) {
        @Override
        public String toString() {
            String factor = weight == (int) weight ? Integer.toString((int) weight) : Float.toString(weight);
            return name + (weight == 1 ? "" : "^" + factor) + (b.isEmpty() ? "" : ":b=" + b.getAsDouble());
        }
    }

    /** Returns the group of one field with no weight. */
    public static FieldGroup of(String field) {
        return new FieldGroup(List.of(new Member(field, 1, OptionalDouble.empty())));
    }

    public int size() {
        return members.size();
    }

    public String name(int index) {
        return members.get(index).name;
    }

    /** Whether this is one field with no weight and no b, as in a {@code TermQuery}. */
    public boolean isPlain() {
        return size() == 1
                && members.getFirst().weight == 1
                && members.getFirst().b.isEmpty();
    }

    @Override
    public String toString() {
        return (size() == 1 ? members.getFirst() : members).toString();
    }
}
