package org.jeoul.experiments.corpus;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.apache.lucene.util.IOConsumer;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;

/** The documents of some files. Those with no id are named by their file's path from {@code base}. */
record FileCorpus(List<Path> files, List<Path> skipped, ReadOptions options, Path base, String batch)
        implements Corpus {
    @Override
    public void forEach(IOConsumer<Document> action) throws IOException {
        long count = 0;
        for (Path file : files) {
            String source = isPipe(file) ? null : name(file);
            count += new Records(options, source != null ? source : name(file) + batch, source, action).read(file);
        }
        if (count == 0) {
            throw new BadInputException(files.getFirst(), "holds no documents");
        }
    }

    @Override
    public List<String> sources() {
        return files.stream().filter(file -> !isPipe(file)).map(this::name).toList();
    }

    @Override
    public Corpus inBatch(long number) {
        return new FileCorpus(files, skipped, options, base, "@" + number);
    }

    @Override
    public Corpus tokensFrom(String column) {
        return new FileCorpus(files, skipped, options.withTokenColumn(column), base, batch);
    }

    @Override
    public Corpus namedFrom(Path folder) {
        return new FileCorpus(files, skipped, options, folder, batch);
    }

    /** Takes a character for two bytes, and gzip to shrink text to a third. */
    @Override
    public long estimatedLength() throws IOException {
        long bytes = 0;
        for (Path file : files) {
            if (!Files.isRegularFile(file)) {
                return -1;
            }
            bytes += Files.size(file) * (file.toString().endsWith(".gz") ? 3 : 1);
        }
        return bytes / 2;
    }

    /** Standard input and the like lead to another file in every process, even when they lead to a regular one. */
    private static boolean isPipe(Path file) {
        return !Files.isRegularFile(file)
                || file.normalize().toString().matches("-|/dev/stdin|/(dev|proc/[^/]+)/fd/\\d+");
    }

    private String name(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path root = base.toAbsolutePath().normalize();
        String name = (absolute.startsWith(root) ? root.relativize(absolute) : absolute).toString();
        return file.equals(TextFile.STANDARD_INPUT)
                ? "stdin"
                : Normalizer.normalize(name.replace(File.separatorChar, '/'), Normalizer.Form.NFC);
    }
}
