package org.jeoul.search.weights;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.RandomAccessInput;
import org.apache.lucene.store.TrackingDirectoryWrapper;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.jeoul.search.FieldWeights;
import org.jeoul.search.exact.LivePostings;

/**
 * A sparse matrix with a row for each live document, in the order of their numbers, and a column for each term of the
 * model's vocabulary, in code point order like scikit-learn's. It lives in temporary files until it is closed, and
 * needs its reader open as long. Not thread-safe.
 */
public final class DocumentTermMatrix implements Closeable {
    /** Where the column's term starts, and its idf. */
    private static final long COLUMN_BYTES = 2 * Long.BYTES;

    private final IndexReader reader;
    private final FieldWeights weights;
    private final TrackingDirectoryWrapper scratch;
    private final List<Closeable> open = new ArrayList<>();
    private final Transposer transposer;
    private final IndexInput cells;
    private final IndexInput terms;
    private final RandomAccessInput columnTable;
    private final BitSet weighted = new BitSet();
    private int columns;
    private long occurrences;
    private long nonZeroWeights;

    /** Receives the rows of a matrix. */
    @FunctionalInterface
    public interface RowVisitor {
        /** Receives a document's terms, and the column of each. The vector is valid until the matrix is closed. */
        void visit(int doc, int[] columns, TermVector vector) throws IOException;
    }

    DocumentTermMatrix(IndexReader reader, String field, FieldWeights weights, Directory directory, int blockCells)
            throws IOException {
        this.reader = reader;
        this.weights = weights;
        this.scratch = new TrackingDirectoryWrapper(directory);
        try {
            IndexOutput cellFile = create("cells");
            IndexOutput termFile = create("terms");
            IndexOutput columnFile = create("columns");
            transposer = new Transposer(countTerms(reader, field), blockCells, cellFile);
            for (LivePostings term = new LivePostings(reader, field); term.nextTerm(); ) {
                if (weights.weighting().keeps(term.term(), term.size())) {
                    double idf =
                            weights.weighting().idf(weights.countsDeleted() ? term.sizeWithDeleted() : term.size());
                    addColumn(term, idf, termFile, columnFile);
                }
            }
            columnFile.writeLong(termFile.getFilePointer());
            transposer.finish();
            cells = reopen(cellFile);
            terms = reopen(termFile);
            IndexInput table = reopen(columnFile);
            columnTable = table.randomAccessSlice(0, table.length());
        } catch (Throwable fault) {
            IOUtils.closeWhileHandlingException(this);
            throw fault;
        }
    }

    private static int[] countTerms(IndexReader reader, String field) throws IOException {
        int[] counts = new int[reader.maxDoc()];
        for (LeafReaderContext leaf : reader.leaves()) {
            for (LivePostings term = new LivePostings(leaf.reader(), field); term.nextTerm(); ) {
                for (int i = 0; i < term.size(); i++) {
                    counts[leaf.docBase + term.doc(i)]++;
                }
            }
        }
        return counts;
    }

    private void addColumn(LivePostings term, double idf, IndexOutput termFile, IndexOutput columnFile)
            throws IOException {
        columnFile.writeLong(termFile.getFilePointer());
        columnFile.writeLong(Double.doubleToRawLongBits(idf));
        termFile.writeBytes(term.term().bytes, term.term().offset, term.term().length);
        for (int i = 0; i < term.size(); i++) {
            transposer.add(term.doc(i), columns, term.freq(i));
        }
        occurrences += term.size();
        if (idf != 0) {
            weighted.set(columns);
            nonZeroWeights += term.size();
        }
        columns = Math.incrementExact(columns);
    }

    private IndexOutput create(String name) throws IOException {
        IndexOutput file = scratch.createTempOutput("matrix", name, IOContext.DEFAULT);
        open.add(file);
        return file;
    }

    private IndexInput reopen(IndexOutput written) throws IOException {
        open.remove(written);
        written.close();
        IndexInput file = scratch.openInput(written.getName(), IOContext.DEFAULT);
        open.add(file);
        return file;
    }

    /** Returns the number of rows, empty ones included. */
    public int rows() {
        return reader.numDocs();
    }

    /** Returns the size of the vocabulary. */
    public int columns() {
        return columns;
    }

    /** Returns the number of cells that have a count. */
    public long nonZeroCounts() {
        return occurrences;
    }

    /** Whether a column has weights, which it lacks if its term's idf is 0. Any thread may ask. */
    public boolean hasWeights(int column) {
        return weighted.get(column);
    }

    /** Returns the number of cells in the columns that have weights. */
    public long nonZeroWeights() {
        return nonZeroWeights;
    }

    /** Returns the term of a column, counted from 0. */
    public String term(int column) {
        return Term.toString(bytes(Objects.checkIndex(column, columns)));
    }

    /** Returns the idf of a column's term. */
    public double idf(int column) throws IOException {
        long place = Objects.checkIndex(column, columns) * COLUMN_BYTES + Long.BYTES;
        return Double.longBitsToDouble(columnTable.readLong(place));
    }

    private BytesRef bytes(int column) {
        try {
            long start = columnTable.readLong(column * COLUMN_BYTES);
            byte[] bytes = new byte[(int) (columnTable.readLong((column + 1L) * COLUMN_BYTES) - start)];
            terms.seek(start);
            terms.readBytes(bytes, 0, bytes.length);
            return new BytesRef(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Visits each row in turn. It may be called again. */
    public void forEachRow(RowVisitor visitor) throws IOException {
        Bits live = MultiBits.getLiveDocs(reader);
        transposer.forEachRow(cells, (doc, rowColumns, counts) -> {
            if (live == null || live.get(doc)) {
                double[] values = new double[counts.length];
                for (int i = 0; i < values.length; i++) {
                    values[i] = weights.weight(idf(rowColumns[i]), counts[i], doc);
                }
                visitor.visit(doc, rowColumns, new TermVector(i -> bytes(rowColumns[i]), counts, values));
            }
        });
    }

    @Override
    public void close() throws IOException {
        List<Closeable> files = List.copyOf(open);
        open.clear();
        IOUtils.close(() -> IOUtils.close(files), () -> IOUtils.deleteFiles(scratch, scratch.getCreatedFiles()));
    }
}
