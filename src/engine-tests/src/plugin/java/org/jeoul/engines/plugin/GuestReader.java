package org.jeoul.engines.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FilterDirectoryReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;

/**
 * What a security plugin would show a guest: neither the terms of the field {@code private} and of the subfields of {@code listed}, nor the documents with {@code
 * level:secret}. Like the real ones, it knows a field by its name alone, and keeps the segment's core cache key.
 */
public final class GuestReader extends FilterDirectoryReader {
    private GuestReader(DirectoryReader in) throws IOException {
        super(in, new SubReaderWrapper() {
            @Override
            public LeafReader wrap(LeafReader leaf) {
                try {
                    return new GuestLeaf(leaf);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        });
    }

    /** Takes the request's {@code X-Opaque-Id} for its user. */
    public static DirectoryReader forUser(String user, DirectoryReader reader) throws IOException {
        return "guest".equals(user) ? new GuestReader(reader) : reader;
    }

    @Override
    protected DirectoryReader doWrapDirectoryReader(DirectoryReader in) throws IOException {
        return new GuestReader(in);
    }

    @Override
    public CacheHelper getReaderCacheHelper() {
        return in.getReaderCacheHelper();
    }

    private static final class GuestLeaf extends EngineLeaf {
        private final FixedBitSet visible;

        GuestLeaf(LeafReader in) throws IOException {
            super(in);
            visible = new FixedBitSet(in.maxDoc());
            Bits live = in.getLiveDocs();
            for (int doc = 0; doc < in.maxDoc(); doc++) {
                if (live == null || live.get(doc)) {
                    visible.set(doc);
                }
            }
            PostingsEnum secrets = in.postings(new Term("level", "secret"));
            if (secrets != null) {
                visible.andNot(secrets);
            }
        }

        @Override
        public Bits getLiveDocs() {
            return visible;
        }

        @Override
        public int numDocs() {
            return visible.cardinality();
        }

        @Override
        public Terms terms(String field) throws IOException {
            return field.equals("private") || field.startsWith("listed.") ? null : in.terms(field);
        }

        @Override
        public CacheHelper getCoreCacheHelper() {
            return in.getCoreCacheHelper();
        }

        @Override
        public CacheHelper getReaderCacheHelper() {
            return null;
        }
    }
}
