package org.jeoul.elasticsearch;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.elasticsearch.cluster.metadata.MetadataIndexTemplateService;
import org.elasticsearch.common.settings.Setting;
import org.elasticsearch.common.settings.Setting.Property;
import org.elasticsearch.common.settings.Settings;
import org.elasticsearch.index.IndexModule;
import org.elasticsearch.index.IndexSettingProvider;
import org.elasticsearch.index.analysis.AnalyzerProvider;
import org.elasticsearch.index.analysis.AnalyzerScope;
import org.elasticsearch.indices.analysis.AnalysisModule.AnalysisProvider;
import org.elasticsearch.plugins.AnalysisPlugin;
import org.elasticsearch.plugins.Plugin;
import org.elasticsearch.plugins.SearchPlugin;
import org.jeoul.engine.AnalyzerTypes;
import org.jeoul.engine.EngineSettings;
import org.jeoul.engine.Match;
import org.jeoul.engine.NormsFormat;
import org.jeoul.engine.SimilarityTypes;

/** Adds Jeoul's similarities, analyzers and {@code jeoul_match} query to Elasticsearch. */
public final class JeoulPlugin extends Plugin implements AnalysisPlugin, SearchPlugin {
    @Override
    public List<Setting<?>> getSettings() {
        return List.of(
                Setting.groupSetting(NormsFormat.MARKS, Property.IndexScope, Property.Final, Property.PrivateIndex));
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
        NormsFormat.check(read(index.getSettings()));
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
        return List.of(new QuerySpec<>(Match.NAME, JeoulMatchBuilder::new, JeoulMatchBuilder::parse));
    }

    private static EngineSettings read(Settings settings) {
        return EngineSettings.of(settings.keySet(), key -> settings.getAsList(key, List.of(), false));
    }

    private record Provider(String name, AnalyzerScope scope, Analyzer get) implements AnalyzerProvider<Analyzer> {}
}
