package org.jeoul.opensearch;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.codecs.StoredFieldsReader;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FilterDirectoryReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.opensearch.common.lucene.index.SequentialStoredFieldsLeafReader;
import org.opensearch.index.IndexModule;
import org.opensearch.plugins.Plugin;

/**
 * Stands in for a security plugin in the tests on real nodes. From a request whose {@code X-Opaque-Id} is
 * {@code guest} it hides the field {@code private} and the documents with {@code level:secret}. Like the real ones,
 * it keeps the segment's core cache key.
 */
public final class HidingPlugin extends Plugin {
    @Override
    public void onIndexModule(IndexModule module) {
        module.setReaderWrapper(index -> reader ->
                "guest".equals(index.getThreadPool().getThreadContext().getHeader("X-Opaque-Id"))
                        ? new GuestReader(reader)
                        : reader);
    }

    private static final class GuestReader extends FilterDirectoryReader {
        GuestReader(DirectoryReader in) throws IOException {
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

        @Override
        protected DirectoryReader doWrapDirectoryReader(DirectoryReader in) throws IOException {
            return new GuestReader(in);
        }

        @Override
        public CacheHelper getReaderCacheHelper() {
            return in.getReaderCacheHelper();
        }
    }

    private static final class GuestLeaf extends SequentialStoredFieldsLeafReader {
        private final FixedBitSet visible;

        GuestLeaf(LeafReader in) throws IOException {
            super(in);
            visible = new FixedBitSet(in.maxDoc());
            visible.set(0, in.maxDoc());
            if (in.getLiveDocs() != null) {
                in.getLiveDocs().applyMask(visible, 0);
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
            return field.equals("private") ? null : in.terms(field);
        }

        @Override
        protected StoredFieldsReader doGetSequentialStoredFieldsReader(StoredFieldsReader reader) {
            return reader;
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
