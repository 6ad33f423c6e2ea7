package org.jeoul.experiments.experiment;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.DraftFolder;
import org.jeoul.experiments.io.OutputFile;

/**
 * Where an experiment leaves its files. They gather in a hidden folder and move up only when all is done, so a failure
 * leaves an earlier experiment's files as they were. Files that no experiment wrote are never replaced.
 */
final class OutputFolder implements Closeable {
    private static final int LONGEST_NAME = 60;

    private final Path folder;
    private final DraftFolder drafts;
    private final List<String> earlier;
    private final Set<Path> inputs = new HashSet<>();
    private final List<String> written = new ArrayList<>();

    /** @param inputs files that this experiment reads, which may be an earlier one's outputs */
    OutputFolder(Path folder, Collection<Path> inputs) throws IOException {
        for (Path input : inputs) {
            this.inputs.add(input.toRealPath());
        }
        this.folder = folder;
        Path manifest = folder.resolve(Manifest.FILE_NAME);
        this.earlier = Files.exists(manifest) ? Manifest.read(manifest).outputs() : List.of();
        this.drafts = DraftFolder.in(Files.createDirectories(folder));
    }

    void writeRun(String collection, String system, SystemRun run) throws IOException {
        OutputFile.write(draft(slug(collection) + "." + slug(system), ".run"), out -> run.search(out, slug(system)));
    }

    /** Those of the queries that were searched, so that {@code trec_eval -c} gives the experiment's figures. */
    void writeJudgements(String collection, Judgements judgements) throws IOException {
        OutputFile.write(draft(slug(collection), ".qrels"), judgements::write);
    }

    /** The files that experiments wrote here, this one or earlier ones. */
    List<String> written() {
        return Stream.concat(written.stream(), earlier.stream().filter(name -> Files.exists(folder.resolve(name))))
                .distinct()
                .toList();
    }

    /** Moves everything into place, the manifest last. */
    void commit(String manifest) throws IOException {
        OutputFile.write(drafts.path().resolve(Manifest.FILE_NAME), out -> out.write(manifest));
        written.add(Manifest.FILE_NAME);
        for (String name : written) {
            Files.move(drafts.path().resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private Path draft(String stem, String extension) throws IOException {
        String name = stem + extension;
        for (int number = 2; written.contains(name); number++) {
            name = stem + "-" + number + extension;
        }
        Path target = folder.resolve(name);
        if (Files.exists(target) && (!earlier.contains(name) || inputs.contains(target.toRealPath()))) {
            throw new BadInputException(target, "would be overwritten; choose another folder");
        }
        written.add(name);
        return drafts.path().resolve(name);
    }

    /** A name that every file system takes. */
    private static String slug(String name) {
        String slug = name.replaceAll("[^\\w.=+가-힣-]+", "_");
        return slug.substring(0, Math.min(LONGEST_NAME, slug.length()));
    }

    @Override
    public void close() throws IOException {
        drafts.close();
    }
}
