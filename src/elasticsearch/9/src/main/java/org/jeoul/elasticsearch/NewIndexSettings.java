package org.jeoul.elasticsearch;

import java.time.Instant;
import java.util.List;
import org.elasticsearch.cluster.metadata.ProjectMetadata;
import org.elasticsearch.common.compress.CompressedXContent;
import org.elasticsearch.common.settings.Settings;
import org.elasticsearch.index.IndexMode;
import org.elasticsearch.index.IndexSettingProvider;
import org.elasticsearch.index.IndexVersion;
import org.jspecify.annotations.Nullable;

/** Marks a new index, through the signature of Elasticsearch 9. */
final class NewIndexSettings implements IndexSettingProvider {
    @Override
    public void provideAdditionalSettings(
            String index,
            @Nullable String dataStream,
            @Nullable IndexMode mode,
            ProjectMetadata metadata,
            Instant now,
            Settings settings,
            List<CompressedXContent> mappings,
            IndexVersion version,
            Settings.Builder added) {
        added.put(JeoulPlugin.marksFor(index, settings));
    }
}
