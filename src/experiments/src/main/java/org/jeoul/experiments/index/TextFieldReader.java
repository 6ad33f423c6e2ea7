package org.jeoul.experiments.index;

import static org.jeoul.experiments.index.SearchIndex.CONTENTS;
import static org.jeoul.experiments.index.SearchIndex.TEXT;
import static org.jeoul.experiments.index.SearchIndex.TITLE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValuesSkipIndexType;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.FilterDirectoryReader;
import org.apache.lucene.index.FilterDirectoryReader.SubReaderWrapper;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.Terms;
import org.jspecify.annotations.Nullable;

/** Adds the field {@code text}, and its character evidence, to a segment: {@code contents} less {@code title}. */
final class TextFieldReader extends FilterLeafReader {
    private final FieldInfos infos;
    private final Map<String, DifferenceTerms> differences = new HashMap<>();

    private TextFieldReader(LeafReader in) {
        super(in);
        List<FieldInfo> all = new ArrayList<>();
        int unused = 0;
        for (FieldInfo info : in.getFieldInfos()) {
            unused = Math.max(unused, info.number + 1);
        }
        for (FieldInfo info : in.getFieldInfos()) {
            if (!info.name.equals(TEXT)) {
                all.add(info);
            }
            if (info.name.startsWith(CONTENTS)) {
                all.add(copy(info, TEXT + info.name.substring(CONTENTS.length()), unused++));
            }
        }
        infos = new FieldInfos(all.toArray(FieldInfo[]::new));
    }

    /** The result needs no closing of its own, and lasts as long as {@code reader}. */
    static DirectoryReader wrap(DirectoryReader reader) throws IOException {
        SubReaderWrapper wrapper = new SubReaderWrapper() {
            @Override
            public LeafReader wrap(LeafReader segment) {
                return new TextFieldReader(segment);
            }
        };
        return new FilterDirectoryReader(reader, wrapper) {
            @Override
            protected DirectoryReader doWrapDirectoryReader(DirectoryReader changed) throws IOException {
                return TextFieldReader.wrap(changed);
            }

            @Override
            public @Nullable CacheHelper getReaderCacheHelper() {
                return in.getReaderCacheHelper();
            }
        };
    }

    @Override
    public FieldInfos getFieldInfos() {
        return infos;
    }

    @Override
    public @Nullable Terms terms(String field) throws IOException {
        DifferenceTerms difference = difference(field);
        if (difference == null) {
            return in.terms(source(field));
        }
        return difference.getDocCount() == 0 ? null : difference;
    }

    @Override
    public @Nullable NumericDocValues getNormValues(String field) throws IOException {
        DifferenceTerms difference = difference(field);
        return difference == null ? in.getNormValues(source(field)) : difference.norms(IndexFormat.hasWideNorms(field));
    }

    private static String source(String field) {
        return field.startsWith(TEXT) ? CONTENTS + field.substring(TEXT.length()) : field;
    }

    /** Null where there is nothing to subtract: for other fields, and in a segment without titles. */
    private synchronized @Nullable DifferenceTerms difference(String field) throws IOException {
        if (field.startsWith(TEXT) && !differences.containsKey(field)) {
            Terms whole = in.terms(source(field));
            Terms part = in.terms(TITLE + field.substring(TEXT.length()));
            if (whole != null && part != null) {
                differences.put(field, new DifferenceTerms(whole, part, maxDoc()));
            }
        }
        return differences.get(field);
    }

    // The inner segment's fields are unchanged and the new ones follow from them, so its caches serve both.
    @Override
    public @Nullable CacheHelper getCoreCacheHelper() {
        return in.getCoreCacheHelper();
    }

    @Override
    public @Nullable CacheHelper getReaderCacheHelper() {
        return in.getReaderCacheHelper();
    }

    private static FieldInfo copy(FieldInfo info, String name, int number) {
        return new FieldInfo(
                name,
                number,
                false,
                info.omitsNorms(),
                false,
                IndexOptions.DOCS_AND_FREQS,
                DocValuesType.NONE,
                DocValuesSkipIndexType.NONE,
                -1,
                info.attributes(),
                0,
                0,
                0,
                0,
                info.getVectorEncoding(),
                info.getVectorSimilarityFunction(),
                false,
                false);
    }
}
