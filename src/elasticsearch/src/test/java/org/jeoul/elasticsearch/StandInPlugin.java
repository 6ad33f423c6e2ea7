package org.jeoul.elasticsearch;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.ParseException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.charfilter.HTMLStripCharFilter;
import org.apache.lucene.analysis.ngram.EdgeNGramTokenFilter;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.synonym.SynonymMap;
import org.elasticsearch.index.IndexModule;
import org.elasticsearch.index.IndexService.IndexCreationContext;
import org.elasticsearch.index.analysis.Analysis;
import org.elasticsearch.index.analysis.AnalysisMode;
import org.elasticsearch.index.analysis.CharFilterFactory;
import org.elasticsearch.index.analysis.CustomAnalyzer;
import org.elasticsearch.index.analysis.TokenFilterFactory;
import org.elasticsearch.index.analysis.TokenizerFactory;
import org.elasticsearch.indices.analysis.AnalysisModule.AnalysisProvider;
import org.elasticsearch.plugins.AnalysisPlugin;
import org.elasticsearch.plugins.Plugin;
import org.jeoul.engines.plugin.GuestReader;

/**
 * Stands in for a security plugin in the tests on real nodes, and for the module {@code analysis-common}, which Maven
 * Central does not have. Like that module, it gives Lucene's filters their names in the engine.
 */
public final class StandInPlugin extends Plugin implements AnalysisPlugin {
    @Override
    public void onIndexModule(IndexModule module) {
        module.setReaderWrapper(index -> reader ->
                GuestReader.forUser(index.getThreadPool().getThreadContext().getHeader("X-Opaque-Id"), reader));
    }

    @Override
    public Map<String, AnalysisProvider<CharFilterFactory>> getCharFilters() {
        return Map.of("html_strip", (index, node, name, settings) -> new HtmlStrip(name));
    }

    @Override
    public Map<String, AnalysisProvider<TokenFilterFactory>> getTokenFilters() {
        AnalysisProvider<TokenFilterFactory> prefixes = (index, node, name, settings) -> {
            int longest = settings.getAsInt("max_gram", 2);
            return new Filter(name, AnalysisMode.ALL, tokens -> new EdgeNGramTokenFilter(tokens, 1, longest, false));
        };
        AnalysisProvider<TokenFilterFactory> synonyms = (index, node, name, settings) -> new Synonyms(
                name,
                settings.getAsBoolean("updateable", false) ? AnalysisMode.SEARCH_TIME : AnalysisMode.ALL,
                Analysis.getWordList(node, settings, "synonyms"));
        return Map.of("edge_ngram", prefixes, "synonym_graph", AnalysisPlugin.requiresAnalysisSettings(synonyms));
    }

    private record HtmlStrip(String name) implements CharFilterFactory {
        @Override
        public Reader create(Reader text) {
            return new HTMLStripCharFilter(text);
        }
    }

    private record Filter(String name, AnalysisMode getAnalysisMode, UnaryOperator<TokenStream> filter)
            implements TokenFilterFactory {
        @Override
        public TokenStream create(TokenStream tokens) {
            return filter.apply(tokens);
        }
    }

    private record Synonyms(String name, AnalysisMode getAnalysisMode, List<String> rules)
            implements TokenFilterFactory {
        @Override
        public TokenStream create(TokenStream tokens) {
            throw new IllegalStateException("the rules need a chain");
        }

        @Override
        public TokenFilterFactory getChainAwareTokenFilterFactory(
                IndexCreationContext context,
                TokenizerFactory tokenizer,
                List<CharFilterFactory> charFilters,
                List<TokenFilterFactory> earlier,
                Function<String, TokenFilterFactory> all) {
            TokenFilterFactory[] forRules =
                    earlier.stream().map(TokenFilterFactory::getSynonymFilter).toArray(TokenFilterFactory[]::new);
            SolrSynonymParser parser = new SolrSynonymParser(
                    true, true, new CustomAnalyzer(tokenizer, charFilters.toArray(CharFilterFactory[]::new), forRules));
            try {
                parser.parse(new StringReader(String.join("\n", rules)));
                SynonymMap map = parser.build();
                return new Filter(name, getAnalysisMode, tokens -> new SynonymGraphFilter(tokens, map, false));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } catch (ParseException e) {
                throw new IllegalArgumentException(e);
            }
        }
    }
}
