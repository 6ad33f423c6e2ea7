package org.jeoul.elasticsearch;

import java.io.Reader;
import java.util.Arrays;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.elasticsearch.common.settings.Settings;
import org.elasticsearch.env.Environment;
import org.elasticsearch.index.analysis.Analysis;
import org.elasticsearch.index.analysis.AnalyzerComponents;
import org.elasticsearch.index.analysis.AnalyzerComponentsProvider;
import org.elasticsearch.index.analysis.AnalyzerProvider;
import org.elasticsearch.index.analysis.AnalyzerScope;
import org.elasticsearch.index.analysis.NamedAnalyzer;
import org.elasticsearch.index.analysis.TokenFilterFactory;
import org.elasticsearch.index.analysis.TokenizerFactory;
import org.elasticsearch.indices.analysis.AnalysisModule.AnalysisProvider;
import org.jeoul.engine.AnalyzerTypes;
import org.jeoul.engine.FieldAnalyzer;
import org.jeoul.engine.WordLists;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanSearchAnalyzer;

/** The analyzers, the tokenizer and the token filter, in the engine's types. */
final class AnalysisParts {
    private AnalysisParts() {}

    static Map<String, AnalysisProvider<AnalyzerProvider<? extends Analyzer>>> analyzers() {
        return AnalyzerTypes.NAMES.stream().collect(Collectors.toMap(type -> type, AnalysisParts::analyzer));
    }

    private static AnalysisProvider<AnalyzerProvider<? extends Analyzer>> analyzer(String type) {
        return (index, node, name, settings) ->
                new Whole(name, AnalyzerScope.INDEX, AnalyzerTypes.create(type, lists(node, settings)));
    }

    static Map<String, AnalysisProvider<TokenizerFactory>> tokenizers() {
        return Map.of(
                AnalyzerTypes.KOREAN,
                (index, node, name, settings) ->
                        new Morphemes(name, lists(node, settings).tokenizers()));
    }

    static Map<String, AnalysisProvider<TokenFilterFactory>> tokenFilters() {
        return Map.of(
                AnalyzerTypes.OTHER_READINGS,
                (index, node, name, settings) ->
                        new OtherReadings(name, AnalyzerTypes.otherReadings(JeoulPlugin.read(settings))));
    }

    private static WordLists lists(Environment node, Settings settings) {
        return new WordLists(
                JeoulPlugin.read(settings),
                node.configDir(),
                name -> Analysis.parseStopWords(
                        node, Settings.builder().put("stopwords", name).build(), CharArraySet.EMPTY_SET));
    }

    static FieldAnalyzer of(NamedAnalyzer named) {
        if (!(named.analyzer() instanceof AnalyzerComponentsProvider custom)) {
            return FieldAnalyzer.of(named.analyzer());
        }
        AnalyzerComponents parts = custom.getComponents();
        return new FieldAnalyzer(
                named.analyzer(),
                parts.getTokenizerFactory() instanceof Morphemes ours ? ours.korean : null,
                Arrays.stream(parts.getCharFilters())
                        .<UnaryOperator<Reader>>map(filter -> filter::create)
                        .toList());
    }

    private record Whole(String name, AnalyzerScope scope, Analyzer get) implements AnalyzerProvider<Analyzer> {}

    private record Morphemes(String name, KoreanSearchAnalyzer korean) implements TokenizerFactory {
        @Override
        public Tokenizer create() {
            return korean.tokenizer(Evidence.MORPHEMES);
        }
    }

    private record OtherReadings(String name, org.apache.lucene.analysis.TokenFilterFactory filter)
            implements TokenFilterFactory {
        @Override
        public TokenStream create(TokenStream tokens) {
            return filter.create(tokens);
        }

        @Override
        public TokenStream normalize(TokenStream tokens) {
            return filter.normalize(tokens);
        }

        @Override
        public TokenFilterFactory getSynonymFilter() {
            throw AnalyzerTypes.misplacedOtherReadings();
        }
    }
}
