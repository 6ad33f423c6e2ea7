package org.jeoul.elasticsearch;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.IndexSearcher;
import org.elasticsearch.cluster.metadata.MetadataIndexTemplateService;
import org.elasticsearch.common.breaker.CircuitBreaker;
import org.elasticsearch.common.breaker.NoopCircuitBreaker;
import org.elasticsearch.common.io.stream.NamedWriteableRegistry;
import org.elasticsearch.common.settings.Setting;
import org.elasticsearch.common.settings.Setting.Property;
import org.elasticsearch.common.settings.Settings;
import org.elasticsearch.common.unit.ByteSizeValue;
import org.elasticsearch.common.util.concurrent.ThreadContext;
import org.elasticsearch.index.IndexModule;
import org.elasticsearch.index.IndexSettingProvider;
import org.elasticsearch.index.analysis.AnalyzerProvider;
import org.elasticsearch.index.analysis.TokenFilterFactory;
import org.elasticsearch.index.analysis.TokenizerFactory;
import org.elasticsearch.index.mapper.Mapper;
import org.elasticsearch.index.shard.SearchOperationListener;
import org.elasticsearch.indices.analysis.AnalysisModule.AnalysisProvider;
import org.elasticsearch.indices.breaker.BreakerSettings;
import org.elasticsearch.plugins.AnalysisPlugin;
import org.elasticsearch.plugins.CircuitBreakerPlugin;
import org.elasticsearch.plugins.MapperPlugin;
import org.elasticsearch.plugins.NetworkPlugin;
import org.elasticsearch.plugins.Plugin;
import org.elasticsearch.plugins.SearchPlugin;
import org.elasticsearch.search.internal.SearchContext;
import org.elasticsearch.transport.TransportInterceptor;
import org.jeoul.engine.EngineSettings;
import org.jeoul.engine.Match;
import org.jeoul.engine.NormsFormat;
import org.jeoul.engine.Scorers;
import org.jeoul.engine.SimilarityTypes;
import org.jeoul.engine.TextType;

/** Adds Jeoul's similarities, analysis, field type and {@code jeoul_match} query to Elasticsearch. */
public final class JeoulPlugin extends Plugin
        implements AnalysisPlugin, MapperPlugin, SearchPlugin, CircuitBreakerPlugin, NetworkPlugin {
    private static final Setting<ByteSizeValue> CACHE_SIZE =
            Setting.memorySizeSetting(Scorers.CACHE_SIZE, Scorers.DEFAULT_CACHE_SIZE, Property.NodeScope);
    private static final Setting<Settings> MARKS =
            Setting.groupSetting(NormsFormat.MARKS, Property.IndexScope, Property.Final, Property.PrivateIndex);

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
    public Collection<IndexSettingProvider> getAdditionalIndexSettingProviders(IndexSettingProvider.Parameters unused) {
        return List.of(new NewIndexSettings());
    }

    static Settings marksFor(String index, Settings settings) {
        // Elasticsearch 8 would take the marks for part of the template that it validates, and refuse them as private.
        return index.equals(MetadataIndexTemplateService.VALIDATE_INDEX_NAME)
                ? Settings.EMPTY
                : Settings.builder()
                        .loadFromMap(NormsFormat.markNewIndex(read(settings)))
                        .build();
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
        return Map.of(TextType.NAME, JeoulTextMapper.PARSER);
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
