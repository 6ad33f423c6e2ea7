package org.jeoul.engine;

import java.util.HashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.jeoul.korean.KoreanOtherReadingFilterFactory;
import org.jeoul.similarity.SklearnAnalyzer;

/** The analyzer types of the plugins, and the parts for a chain of the user's own. */
public final class AnalyzerTypes {
    /** The name of an analyzer, a tokenizer and a similarity. */
    public static final String KOREAN = "jeoul_korean";

    /** The token filter that goes with the tokenizer. */
    public static final String OTHER_READINGS = "jeoul_other_readings";

    /** The values of an analyzer's {@code type} that are ours. Each is also an analyzer with default settings. */
    public static final List<String> NAMES = List.of(KOREAN, "jeoul_sklearn");

    private AnalyzerTypes() {}

    /** Returns an analyzer of this type. */
    public static Analyzer create(String type, WordLists lists) {
        return type.equals(KOREAN) ? new MultiFieldAnalyzer(lists.analyzer()) : sklearn(lists.settings());
    }

    /** Returns the filter {@link #OTHER_READINGS}. */
    public static TokenFilterFactory otherReadings(EngineSettings settings) {
        settings.allowOnly(List.of());
        return new KoreanOtherReadingFilterFactory(new HashMap<>());
    }

    /** The error for a synonym filter that follows {@link #OTHER_READINGS}. It would read stacked tokens as a sequence. */
    public static IllegalArgumentException misplacedOtherReadings() {
        return new IllegalArgumentException("the filter " + OTHER_READINGS + " must come after every synonym filter");
    }

    private static Analyzer sklearn(EngineSettings settings) {
        settings.allowOnly(List.of("ngram_range"));
        String range = settings.text("ngram_range").orElse("1,1");
        Matcher sizes = Pattern.compile("(\\d{1,2}), *(\\d{1,2})").matcher(range);
        if (!sizes.matches()) {
            throw new IllegalArgumentException(
                    "illegal ngram_range value: '" + range + "', must be two sizes, such as [1, 2]");
        }
        return new SklearnAnalyzer(Integer.parseInt(sizes.group(1)), Integer.parseInt(sizes.group(2)));
    }
}
