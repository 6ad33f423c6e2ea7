package org.jeoul.opensearch;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.IndexSearcher;
import org.jeoul.engine.EngineSettings;
import org.jeoul.engine.Match;
import org.jeoul.engine.NormsFormat;
import org.jeoul.engine.Scorers;
import org.jeoul.engine.SimilarityTypes;
import org.jeoul.engine.TextType;
import org.opensearch.common.settings.Setting;
import org.opensearch.common.settings.Setting.Property;
import org.opensearch.common.settings.Settings;
import org.opensearch.common.util.concurrent.ThreadContext;
import org.opensearch.core.common.breaker.CircuitBreaker;
import org.opensearch.core.common.breaker.NoopCircuitBreaker;
import org.opensearch.core.common.io.stream.NamedWriteableRegistry;
import org.opensearch.core.common.unit.ByteSizeValue;
import org.opensearch.index.IndexModule;
import org.opensearch.index.analysis.AnalyzerProvider;
import org.opensearch.index.analysis.TokenFilterFactory;
import org.opensearch.index.analysis.TokenizerFactory;
import org.opensearch.index.mapper.Mapper;
import org.opensearch.index.shard.IndexSettingProvider;
import org.opensearch.index.shard.SearchOperationListener;
import org.opensearch.indices.analysis.AnalysisModule.AnalysisProvider;
import org.opensearch.indices.breaker.BreakerSettings;
import org.opensearch.plugins.AnalysisPlugin;
import org.opensearch.plugins.CircuitBreakerPlugin;
import org.opensearch.plugins.MapperPlugin;
import org.opensearch.plugins.NetworkPlugin;
import org.opensearch.plugins.Plugin;
import org.opensearch.plugins.SearchPlugin;
import org.opensearch.search.internal.SearchContext;
import org.opensearch.transport.TransportInterceptor;

/** Adds Jeoul's similarities, analysis, field type and {@code jeoul_match} query to OpenSearch. */
public final class JeoulPlugin extends Plugin
        implements AnalysisPlugin, MapperPlugin, SearchPlugin, CircuitBreakerPlugin, NetworkPlugin {
    private static final Setting<ByteSizeValue> CACHE_SIZE =
            Setting.memorySizeSetting(Scorers.CACHE_SIZE, Scorers.DEFAULT_CACHE_SIZE, Property.NodeScope);
    private static final Setting<Settings> MARKS = Setting.groupSetting(
            NormsFormat.MARKS,
            Property.IndexScope,
            Property.Final,
            Property.PrivateIndex,
            Property.UnmodifiableOnRestore);

    private final Scorers scorers;
    private volatile CircuitBreaker breaker = new NoopCircuitBreaker(Scorers.BREAKER);

    public JeoulPlugin(Settings node) {
        scorers = Scorers.create(CACHE_SIZE.get(node).getBytes(), bytes -> breaker.addWithoutBreaking(bytes));
    }

    @Override
    public List<Setting<?>> getSettings() {
        return List.of(CACHE_SIZE, MARKS);
    }

    @Override
    public Collection<IndexSettingProvider> getAdditionalIndexSettingProviders() {
        return List.of(new IndexSettingProvider() {
            @Override
            public Settings getAdditionalIndexSettings(String index, boolean dataStream, Settings settings) {
                return Settings.builder()
                        .loadFromMap(NormsFormat.markNewIndex(read(settings)))
                        .build();
            }
        });
    }

    @Override
    public void onIndexModule(IndexModule index) {
        EngineSettings indexSettings = read(index.getSettings());
        NormsFormat.check(indexSettings);
        if (SimilarityTypes.areUsedBy(indexSettings)) {
            index.addSearchOperationListener(new SearchOperationListener() {
                @Override
                public void onPreQueryPhase(SearchContext search) {
                    IndexSearcher searcher = search.searcher();
                    searcher.setSimilarity(SearchedShard.unguarded(searcher.getSimilarity()));
                }
            });
        }
        Release.addRepairs(index);
        index.addSearchOperationListener(new TopHitsListener(scorers));
        for (String type : SimilarityTypes.NAMES) {
            index.addSimilarity(type, (settings, version, scripts) -> SimilarityTypes.create(read(settings)));
        }
    }

    @Override
    public Map<String, AnalysisProvider<AnalyzerProvider<? extends Analyzer>>> getAnalyzers() {
        return AnalysisParts.analyzers();
    }

    @Override
    public Map<String, AnalysisProvider<TokenizerFactory>> getTokenizers() {
        return AnalysisParts.tokenizers();
    }

    @Override
    public Map<String, AnalysisProvider<TokenFilterFactory>> getTokenFilters() {
        return AnalysisParts.tokenFilters();
    }

    @Override
    public Map<String, Mapper.TypeParser> getMappers() {
        return Map.of(TextType.NAME, JeoulTextMapper::parseMapping);
    }

    @Override
    public List<QuerySpec<?>> getQueries() {
        return List.of(new QuerySpec<>(
                Match.NAME,
                in -> new JeoulMatchBuilder(in, scorers),
                parser -> new JeoulMatchBuilder(parser, scorers)));
    }

    @Override
    public BreakerSettings getCircuitBreaker(Settings node) {
        return new BreakerSettings(Scorers.BREAKER, CACHE_SIZE.get(node).getBytes(), 1);
    }

    @Override
    public void setCircuitBreaker(CircuitBreaker breaker) {
        this.breaker = breaker;
    }

    @Override
    public List<TransportInterceptor> getTransportInterceptors(NamedWriteableRegistry names, ThreadContext context) {
        return List.of(new CacheClearing(scorers));
    }

    static EngineSettings read(Settings settings) {
        return EngineSettings.of(settings.keySet(), key -> settings.getAsList(key, null, false));
    }
}
