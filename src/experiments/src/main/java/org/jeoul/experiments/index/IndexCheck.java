package org.jeoul.experiments.index;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.lucene.index.CheckIndex;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.LeafReaderContext;

/** Checks a whole index, ours or another program's, without changing or locking it. */
public final class IndexCheck {
    private IndexCheck() {}

    /**
     * Verifies every file's checksum, as opening an index does, and then has Lucene decode all that the files hold and
     * compare the parts with each other.
     *
     * @return what is damaged, or nothing if the index is sound
     */
    public static Optional<String> damage(Path folder) throws IOException {
        try (DirectoryReader reader = IndexFiles.readOrThrow(folder, DirectoryReader::open)) {
            for (LeafReaderContext leaf : reader.leaves()) {
                Optional<String> damage = damage((CodecReader) leaf.reader());
                if (damage.isPresent()) {
                    return damage;
                }
            }
            return Optional.empty();
        } catch (CorruptIndexException e) {
            return Optional.of(IndexFiles.describe(e));
        }
    }

    /** These are the steps of {@link CheckIndex#checkIndex()}, which itself would have to keep writers out. */
    private static Optional<String> damage(CodecReader segment) throws IOException {
        int level = CheckIndex.Level.MIN_LEVEL_FOR_INTEGRITY_CHECKS;
        return Stream.of(
                        CheckIndex.testLiveDocs(segment, null, false).error,
                        CheckIndex.testFieldInfos(segment, null, false).error,
                        CheckIndex.testFieldNorms(segment, null, false).error,
                        CheckIndex.testPostings(segment, null, false, level, false).error,
                        CheckIndex.testStoredFields(segment, null, false).error,
                        CheckIndex.testTermVectors(segment, null, false, level, false).error,
                        CheckIndex.testDocValues(segment, null, false).error,
                        CheckIndex.testPoints(segment, null, false).error,
                        CheckIndex.testVectors(segment, null, false).error)
                .filter(Objects::nonNull)
                .map(Throwable::toString)
                .findFirst();
    }
}
