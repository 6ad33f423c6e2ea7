package org.jeoul.korean;

import org.apache.lucene.util.Attribute;
import org.apache.lucene.util.AttributeImpl;
import org.apache.lucene.util.AttributeReflector;
import org.apache.lucene.util.AttributeSource;
import org.jspecify.annotations.Nullable;

/** Carries an ambiguous word's other reading past the synonym filter, which cannot take stacked tokens. */
interface OtherReadingAttribute extends Attribute {
    @Nullable
    String term();

    Tag tag();

    void set(@Nullable String term, Tag tag);

    /** Attribute factories can make public classes only. */
    static OtherReadingAttribute addTo(AttributeSource source) {
        if (!source.hasAttribute(OtherReadingAttribute.class)) {
            source.addAttributeImpl(new Impl());
        }
        return source.addAttribute(OtherReadingAttribute.class);
    }

    final class Impl extends AttributeImpl implements OtherReadingAttribute {
        private @Nullable String term;
        private Tag tag = Tag.UNKNOWN;

        private Impl() {}

        @Override
        public @Nullable String term() {
            return term;
        }

        @Override
        public Tag tag() {
            return tag;
        }

        @Override
        public void set(@Nullable String term, Tag tag) {
            this.term = term;
            this.tag = tag;
        }

        @Override
        public void clear() {
            term = null;
        }

        @Override
        public void reflectWith(AttributeReflector reflector) {
            reflector.reflect(OtherReadingAttribute.class, "otherReading", term);
        }

        @Override
        public void copyTo(AttributeImpl target) {
            ((OtherReadingAttribute) target).set(term, tag);
        }
    }
}
