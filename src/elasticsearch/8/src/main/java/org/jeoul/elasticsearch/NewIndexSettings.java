package org.jeoul.elasticsearch;

import java.time.Instant;
import java.util.List;
import org.elasticsearch.cluster.metadata.Metadata;
import org.elasticsearch.common.compress.CompressedXContent;
import org.elasticsearch.common.settings.Settings;
import org.elasticsearch.index.IndexMode;
import org.elasticsearch.index.IndexSettingProvider;
import org.jspecify.annotations.Nullable;

/** Marks a new index, through the signature of Elasticsearch 8. */
final class NewIndexSettings implements IndexSettingProvider {
    @Override
    public Settings getAdditionalIndexSettings(
            String index,
            @Nullable String dataStream,
            @Nullable IndexMode mode,
            Metadata metadata,
            Instant now,
            Settings settings,
            List<CompressedXContent> mappings) {
        return JeoulPlugin.marksFor(index, settings);
    }
}
