package org.jeoul.experiments.verify;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;
import org.jspecify.annotations.Nullable;

/** What a file may hold for checking: a worked example, or a document that an engine has explained. */
public sealed interface Verifiable permits WorkedExample, EngineHit {
    /** Reads a YAML or JSON file, whose content tells which kind it is. Null leaves the encoding to detection. */
    static List<Verifiable> read(Path file, @Nullable Charset encoding) throws IOException {
        List<Item> roots = ItemReader.read(file, encoding);
        if (roots.stream().allMatch(Item::isBlank)) {
            throw new BadInputException(file, "is empty");
        }
        if (roots.stream().noneMatch(ExampleParser::isExample)) {
            return List.copyOf(EngineResponse.hits(file, roots));
        }
        return roots.stream()
                .filter(root -> !root.isBlank())
                .<Verifiable>map(ExampleParser::parse)
                .toList();
    }

    /** Returns the files, with each folder replaced by the YAML and JSON files under it that are not hidden. */
    static List<Path> files(List<Path> filesOrFolders) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path path : filesOrFolders) {
            List<Path> found = Files.isDirectory(path) ? filesUnder(path) : List.of(path);
            if (found.isEmpty()) {
                throw new BadInputException(path, "holds no .yaml or .json files");
            }
            files.addAll(found);
        }
        return files;
    }

    private static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> TextFile.extension(path).matches("ya?ml|jsonl?|ndjson"))
                    .filter(path -> Files.isRegularFile(path) && !isHidden(folder.relativize(path)))
                    .sorted()
                    .toList();
        }
    }

    private static boolean isHidden(Path path) {
        for (Path name : path) {
            if (name.toString().startsWith(".")) {
                return true;
            }
        }
        return false;
    }
}
