package org.jeoul.korean.evidence;

import java.util.List;
import org.apache.lucene.util.Attribute;
import org.apache.lucene.util.AttributeImpl;
import org.apache.lucene.util.AttributeReflector;
import org.apache.lucene.util.AttributeSource;
import org.jeoul.korean.dictionary.Tag;
import org.jeoul.korean.word.Role;

/** Carries a morpheme's other readings past a synonym filter, which cannot take stacked tokens. */
public interface OtherReadingAttribute extends Attribute {
    /** A term that stands at the same position, with its own offsets in the text. */
    record OtherReading(String term, Tag tag, Role role, int start, int end) {}

    List<OtherReading> all();

    void set(List<OtherReading> readings);

    /** Attribute factories can make public classes only. */
    static OtherReadingAttribute addTo(AttributeSource source) {
        if (!source.hasAttribute(OtherReadingAttribute.class)) {
            source.addAttributeImpl(new Impl());
        }
        return source.addAttribute(OtherReadingAttribute.class);
    }

    final class Impl extends AttributeImpl implements OtherReadingAttribute {
        private List<OtherReading> readings = List.of();

        private Impl() {}

        @Override
        public List<OtherReading> all() {
            return readings;
        }

        @Override
        public void set(List<OtherReading> readings) {
            this.readings = readings;
        }

        @Override
        public void clear() {
            readings = List.of();
        }

        @Override
        public void reflectWith(AttributeReflector reflector) {
            reflector.reflect(
                    OtherReadingAttribute.class,
                    "otherReadings",
                    readings.stream().map(OtherReading::term).toList());
        }

        @Override
        public void copyTo(AttributeImpl target) {
            ((Impl) target).readings = readings;
        }
    }
}
