package org.jeoul.search.weights;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.internal.hppc.LongArrayList;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteArrayDataOutput;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;

/**
 * Turns cells that arrive column by column into rows, in linear time and bounded memory. The rows are cut into blocks
 * of about equal size. Each block collects its cells in a small buffer, which is appended to one shared file whenever
 * it fills; a block is later read back alone and put in order by a counting sort.
 */
final class Transposer {
    /** Small enough for a block's scattered writes to stay in the processor's cache. */
    static final int MIN_BLOCK_CELLS = 1 << 17;

    private static final int MAX_BLOCKS = 4096;
    private static final int BUFFER_BYTES = 1 << 14;
    private static final int MAX_CELL_BYTES = 15;

    private final List<Block> blocks = new ArrayList<>();
    private final int[] blockOfRow;
    private final int[] rowSizes;
    private final IndexOutput file;

    /** Receives one row, whose columns ascend. */
    interface RowConsumer {
        void accept(int row, int[] columns, int[] counts) throws IOException;
    }

    private static final class Block {
        final int firstRow;
        final byte[] buffer = new byte[BUFFER_BYTES];
        final ByteArrayDataOutput out = new ByteArrayDataOutput(buffer);
        final LongArrayList chunkStarts = new LongArrayList();
        int rows;
        int lastColumn;

        Block(int firstRow) {
            this.firstRow = firstRow;
        }
    }

    /** Takes over {@code sizeBounds}, which holds for each row at least the number of its cells. */
    Transposer(int[] sizeBounds, int minBlockCells, IndexOutput file) {
        this.file = file;
        this.blockOfRow = new int[sizeBounds.length];
        long blockCells =
                Math.max(minBlockCells, Arrays.stream(sizeBounds).asLongStream().sum() / MAX_BLOCKS);
        long cells = blockCells;
        for (int row = 0; row < sizeBounds.length; row++) {
            if (cells >= blockCells) {
                blocks.add(new Block(row));
                cells = 0;
            }
            cells += sizeBounds[row];
            blocks.getLast().rows++;
            blockOfRow[row] = blocks.size() - 1;
        }
        this.rowSizes = sizeBounds;
        Arrays.fill(rowSizes, 0);
    }

    /** Adds a cell. Columns must not descend from one call to the next. */
    void add(int row, int column, int count) throws IOException {
        Block block = blocks.get(blockOfRow[row]);
        if (block.out.getPosition() > BUFFER_BYTES - MAX_CELL_BYTES) {
            spill(block);
        }
        block.out.writeVInt(row - block.firstRow);
        block.out.writeVInt(column - block.lastColumn);
        block.out.writeVInt(count);
        block.lastColumn = column;
        rowSizes[row]++;
    }

    /** Writes the cells that are still buffered. */
    void finish() throws IOException {
        for (Block block : blocks) {
            spill(block);
        }
    }

    private void spill(Block block) throws IOException {
        block.chunkStarts.add(file.getFilePointer());
        file.writeVInt(block.out.getPosition());
        file.writeBytes(block.buffer, block.out.getPosition());
        block.out.reset(block.buffer);
    }

    /** Visits every row, empty ones too, given the finished file. */
    void forEachRow(IndexInput cells, RowConsumer consumer) throws IOException {
        for (Block block : blocks) {
            int[][] columns = new int[block.rows][];
            int[][] counts = new int[block.rows][];
            Arrays.setAll(columns, row -> new int[rowSizes[block.firstRow + row]]);
            Arrays.setAll(counts, row -> new int[columns[row].length]);
            scatter(cells, block, columns, counts);
            for (int row = 0; row < block.rows; row++) {
                consumer.accept(block.firstRow + row, columns[row], counts[row]);
            }
        }
    }

    private static void scatter(IndexInput cells, Block block, int[][] columns, int[][] counts) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        int[] filled = new int[block.rows];
        int column = 0;
        for (long start : block.chunkStarts.toArray()) {
            cells.seek(start);
            int length = cells.readVInt();
            cells.readBytes(buffer, 0, length);
            for (ByteArrayDataInput chunk = new ByteArrayDataInput(buffer, 0, length); !chunk.eof(); ) {
                int row = chunk.readVInt();
                column += chunk.readVInt();
                columns[row][filled[row]] = column;
                counts[row][filled[row]++] = chunk.readVInt();
            }
        }
    }
}
