package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.FilterIndexOutput;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;

/** A disk with room for only so many more bytes. */
final class FillingDirectory extends FilterDirectory {
    private final AtomicLong room;

    FillingDirectory(Directory disk, long room) {
        super(disk);
        this.room = new AtomicLong(room);
    }

    @Override
    public IndexOutput createOutput(String name, IOContext context) throws IOException {
        return new FilterIndexOutput(name, name, in.createOutput(name, context)) {
            @Override
            public void writeByte(byte value) throws IOException {
                writeBytes(new byte[] {value}, 0, 1);
            }

            @Override
            public void writeBytes(byte[] bytes, int offset, int length) throws IOException {
                if (room.addAndGet(-length) < 0) {
                    throw new IOException("No space left on device");
                }
                out.writeBytes(bytes, offset, length);
            }
        };
    }
}
