package org.jeoul.opensearch;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.IndexSearcher;
import org.jeoul.engine.AnalyzerTypes;
import org.jeoul.engine.EngineSettings;
import org.jeoul.engine.Match;
import org.jeoul.engine.NormsFormat;
import org.jeoul.engine.SimilarityTypes;
import org.jeoul.search.PostingsCache;
import org.opensearch.common.settings.Setting;
import org.opensearch.common.settings.Setting.Property;
import org.opensearch.common.settings.Settings;
import org.opensearch.core.common.unit.ByteSizeValue;
import org.opensearch.index.IndexModule;
import org.opensearch.index.analysis.AnalyzerProvider;
import org.opensearch.index.analysis.AnalyzerScope;
import org.opensearch.index.shard.IndexSettingProvider;
import org.opensearch.index.shard.SearchOperationListener;
import org.opensearch.indices.analysis.AnalysisModule.AnalysisProvider;
import org.opensearch.plugins.AnalysisPlugin;
import org.opensearch.plugins.Plugin;
import org.opensearch.plugins.SearchPlugin;
import org.opensearch.search.internal.SearchContext;

/** Adds Jeoul's similarities, analyzers and {@code jeoul_match} query to OpenSearch. */
public final class JeoulPlugin extends Plugin implements AnalysisPlugin, SearchPlugin {
    private static final Setting<ByteSizeValue> CACHE_SIZE =
            Setting.memorySizeSetting("jeoul.postings_cache.size", "10%", Property.NodeScope);
    private static final Setting<Settings> MARKS = Setting.groupSetting(
            NormsFormat.MARKS,
            Property.IndexScope,
            Property.Final,
            Property.PrivateIndex,
            Property.UnmodifiableOnRestore);

    private final PostingsCache cache;

    public JeoulPlugin(Settings node) {
        cache = new PostingsCache(CACHE_SIZE.get(node).getBytes());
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
                    searcher.setSimilarity(new FieldSimilarities(searcher.getSimilarity()));
                }
            });
        }
        for (String type : SimilarityTypes.NAMES) {
            index.addSimilarity(type, (settings, version, scripts) -> SimilarityTypes.create(read(settings)));
        }
    }

    @Override
    public Map<String, AnalysisProvider<AnalyzerProvider<? extends Analyzer>>> getAnalyzers() {
        return AnalyzerTypes.NAMES.stream().collect(Collectors.toMap(type -> type, JeoulPlugin::analyzer));
    }

    private static AnalysisProvider<AnalyzerProvider<? extends Analyzer>> analyzer(String type) {
        return (index, environment, name, settings) -> new Provider(
                name, AnalyzerScope.INDEX, AnalyzerTypes.create(type, read(settings), environment.configDir()));
    }

    @Override
    public List<QuerySpec<?>> getQueries() {
        return List.of(new QuerySpec<>(
                Match.NAME, in -> new JeoulMatchBuilder(in, cache), parser -> JeoulMatchBuilder.parse(parser, cache)));
    }

    private static EngineSettings read(Settings settings) {
        return EngineSettings.of(settings.keySet(), key -> settings.getAsList(key, List.of(), false));
    }

    private record Provider(String name, AnalyzerScope scope, Analyzer get) implements AnalyzerProvider<Analyzer> {}
}
