package org.jeoul.korean.evidence;

import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.jeoul.korean.evidence.OtherReadingAttribute.OtherReading;
import org.jspecify.annotations.Nullable;

/** Stacks an ambiguous word's other readings on the first: the verb 보 on the noun 보고. */
public final class OtherReadingFilter extends TokenFilter {
    private final OtherReadingAttribute otherReading = OtherReadingAttribute.addTo(this);
    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final TypeAttribute type = addAttribute(TypeAttribute.class);
    private final PositionIncrementAttribute increment = addAttribute(PositionIncrementAttribute.class);
    private @Nullable State pending;
    private int next;

    public OtherReadingFilter(TokenStream input) {
        super(input);
    }

    @Override
    public boolean incrementToken() throws IOException {
        if (pending != null) {
            restoreState(pending);
            OtherReading reading = otherReading.all().get(next++);
            pending = next < otherReading.all().size() ? pending : null;
            term.setEmpty().append(reading.term());
            type.setType(reading.tag().name());
            increment.setPositionIncrement(0);
            return true;
        }
        if (!input.incrementToken()) {
            return false;
        }
        pending = otherReading.all().isEmpty() ? null : captureState();
        next = 0;
        return true;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        pending = null;
    }
}
