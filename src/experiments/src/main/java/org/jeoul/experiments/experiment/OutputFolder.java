package org.jeoul.experiments.experiment;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.OutputFile;

/**
 * Where an experiment leaves its files. They gather in a hidden folder and move up only when all is done, so a failure
 * leaves an earlier experiment's files as they were. Files that no experiment wrote are never replaced.
 */
final class OutputFolder implements Closeable {
    private static final int LONGEST_NAME = 60;

    private final Path folder;
    private final Path drafts;
    private final List<String> earlier;
    private final List<String> written = new ArrayList<>();

    OutputFolder(Path folder) throws IOException {
        this.folder = folder;
        Path manifest = folder.resolve(Manifest.FILE_NAME);
        this.earlier = Files.exists(manifest) ? Manifest.read(manifest).outputs() : List.of();
        this.drafts = Files.createTempDirectory(Files.createDirectories(folder), ".jeoul-");
        drafts.toFile().deleteOnExit(); // covers Ctrl-C
    }

    void writeRun(String collection, String system, SystemRun run) throws IOException {
        OutputFile.write(draft(slug(collection) + "." + slug(system), ".run"), out -> run.search(out, slug(system)));
    }

    /** Those of the queries that were searched, so that {@code trec_eval -c} gives the experiment's figures. */
    void writeJudgements(String collection, Judgements judgements, List<Topic> topics) throws IOException {
        Map<String, Map<String, Integer>> grades = new LinkedHashMap<>();
        topics.forEach(topic -> grades.put(topic.id(), judgements.grades(topic.id())));
        OutputFile.write(draft(slug(collection), ".qrels"), Judgements.of(grades)::write);
    }

    /** The files that experiments wrote here, this one or earlier ones. */
    List<String> written() {
        return Stream.concat(written.stream(), earlier.stream().filter(name -> Files.exists(folder.resolve(name))))
                .distinct()
                .toList();
    }

    /** Moves everything into place, the manifest last. */
    void commit(String manifest) throws IOException {
        OutputFile.write(drafts.resolve(Manifest.FILE_NAME), out -> out.write(manifest));
        written.add(Manifest.FILE_NAME);
        for (String name : written) {
            Files.move(drafts.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private Path draft(String stem, String extension) {
        String name = stem + extension;
        for (int number = 2; written.contains(name); number++) {
            name = stem + "-" + number + extension;
        }
        if (Files.exists(folder.resolve(name)) && !earlier.contains(name)) {
            throw new BadInputException(folder.resolve(name), "would be overwritten; choose another folder");
        }
        written.add(name);
        drafts.resolve(name).toFile().deleteOnExit();
        return drafts.resolve(name);
    }

    /** A name that every file system takes. */
    private static String slug(String name) {
        String slug = name.replaceAll("[^\\w.=+가-힣-]+", "_");
        return slug.substring(0, Math.min(LONGEST_NAME, slug.length()));
    }

    @Override
    public void close() throws IOException {
        IOUtils.rm(drafts);
    }
}
