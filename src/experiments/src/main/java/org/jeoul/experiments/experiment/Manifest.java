package org.jeoul.experiments.experiment;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.eval.Measure;
import org.jeoul.experiments.eval.SignificanceTest;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.experiments.io.TextFile;
import org.jeoul.search.WeightedField;
import org.jeoul.search.fusion.Fusion;
import org.jeoul.similarity.Model;
import org.jspecify.annotations.Nullable;

/**
 * The record of an experiment: versions, settings, checksums of the data, and figures. Its paths lead from its own
 * folder, so data and results can move together.
 */
public final class Manifest {
    static final String FILE_NAME = "manifest.json";

    private static final String FORMAT = "jeoul-experiment-1";
    private static final String LATER_SETTINGS = """
            {"runs": [], "fusions": [], "baseline": null, "test": "T", "rankedOn": {}}""";
    private static final double TOLERANCE = 1e-9;
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    record Paths(
            String name, @Nullable String corpus, @Nullable String queries, String judgements) {}

    /** An empty grid means no tuning, and no fields mean title and text as one. */
    record Contents(
            String format,
            Map<String, String> versions,
            List<Paths> collections,
            Map<String, String> sha256,
            ReadOptions reading,
            List<Map<String, String>> analyzers,
            List<String> models,
            List<String> fields,
            List<String> measures,
            List<String> runs,
            List<String> fusions,
            @Nullable String baseline,
            SignificanceTest test,
            double level,
            int depth,
            List<String> grid,
            int folds,
            Fusion fusion,
            boolean calibrate,
            List<String> outputs,
            Map<String, String> rankedOn,
            Map<String, Double> figures) {}

    private final Path folder;
    private final Contents contents;

    private Manifest(Path folder, Contents contents) {
        this.folder = folder;
        this.contents = contents;
    }

    /** Reads a manifest, given its file or the folder that an experiment wrote. */
    public static Manifest read(Path path) throws IOException {
        Path file = Files.isDirectory(path) ? path.resolve(FILE_NAME) : path;
        String text = TextFile.readString(file, null);
        try {
            if (!(JSON.readTree(text) instanceof ObjectNode given
                    && given.path("format").asText().equals(FORMAT))) {
                throw new BadInputException(file, "is not an experiment's manifest in the format " + FORMAT);
            }
            Contents contents = JSON.treeToValue(completed(given), Contents.class);
            if (contents.collections.isEmpty()) {
                throw new BadInputException(file, "names no collection");
            }
            return new Manifest(file.toRealPath().resolve("..").normalize(), contents);
        } catch (JacksonException e) {
            throw new BadInputException(
                    file,
                    e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
                    "is not an experiment's manifest: " + e.getOriginalMessage());
        }
    }

    /** Gives the settings that the first release did not record the values that they had then. */
    private static ObjectNode completed(ObjectNode given) throws IOException {
        if (given.get("reading") instanceof ObjectNode reading) {
            given.set(
                    "reading", JSON.<ObjectNode>valueToTree(ReadOptions.DEFAULT).setAll(reading));
        }
        return JSON.readValue(LATER_SETTINGS, ObjectNode.class).setAll(given);
    }

    /** Returns the experiment, to be run again; a {@link BadInputException} if its data has changed. */
    public Experiment experiment() throws IOException {
        Experiment experiment = new Experiment(contents.collections.stream()
                        .map(c -> new Source(
                                c.name, ifAny(c.corpus, this::path), ifAny(c.queries, this::path), path(c.judgements)))
                        .toList())
                .readOptions(contents.reading)
                .models(contents.models.toArray(String[]::new))
                .fields(
                        contents.fields.isEmpty()
                                ? List.of()
                                : BadInputException.onIllegalArgument(
                                        () -> WeightedField.parseList(String.join(",", contents.fields))))
                .measures(contents.measures.toArray(String[]::new))
                .runs(contents.runs.stream().map(this::path).toArray(Path[]::new))
                .fuse(contents.fusions.toArray(String[]::new))
                .baseline(contents.baseline)
                .test(contents.test)
                .level(contents.level)
                .depth(contents.depth)
                .folds(contents.folds)
                .fusion(contents.fusion)
                .calibrate(contents.calibrate);
        if (!contents.analyzers.isEmpty()) {
            experiment.analyzers(
                    contents.analyzers.stream().map(Analysis::fromMap).toList());
        }
        Map<String, String> now = relative(checksums(experiment), folder);
        for (String file : keys(contents.sha256, now)) {
            if (!Objects.equals(now.get(file), contents.sha256.get(file))) {
                throw new BadInputException(path(file), "has changed since the manifest was written");
            }
        }
        return contents.grid.isEmpty() ? experiment : experiment.tune(Grid.parse(contents.grid));
    }

    /** Describes each figure that is not the recorded one and, if there is any, the versions that differ. */
    public List<String> differences(Results results) {
        Map<String, Double> now = figures(results);
        List<String> differences = new ArrayList<>();
        for (String name : keys(contents.figures, now)) {
            double before = contents.figures.getOrDefault(name, Double.NaN);
            double after = now.getOrDefault(name, Double.NaN);
            if (!(Math.abs(before - after) <= TOLERANCE)) {
                differences.add(name + " was " + before + " and is now " + after);
            }
        }
        if (!differences.isEmpty() && !contents.versions.equals(results.versions())) {
            differences.add("the versions were " + contents.versions + " and are now " + results.versions());
        }
        return differences;
    }

    List<String> outputs() {
        return contents.outputs;
    }

    static String toJson(
            Experiment plan, Map<Path, String> checksums, Results results, Path folder, List<String> outputs)
            throws IOException {
        Path base = folder.toRealPath();
        Function<Path, String> text = path -> text(path, base);
        Contents contents = new Contents(
                FORMAT,
                results.versions(),
                plan.sources.stream()
                        .map(c -> new Paths(
                                c.name(),
                                ifAny(c.corpus(), text),
                                ifAny(c.queries(), text),
                                text.apply(c.judgements())))
                        .toList(),
                relative(checksums, base),
                plan.readOptions,
                plan.analyzers().stream().map(Analysis::toMap).toList(),
                plan.models.stream().map(Model::toString).toList(),
                plan.fields.stream().map(WeightedField::toString).toList(),
                plan.measures.stream().map(Measure::toString).toList(),
                plan.runs.stream().map(text).toList(),
                plan.fusions,
                plan.baseline,
                plan.test,
                plan.level,
                plan.depth,
                plan.grid == null ? List.of() : plan.grid.toText(),
                plan.folds,
                plan.fusion,
                plan.calibrate,
                outputs,
                rankedOn(results),
                figures(results));
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(contents) + "\n";
    }

    static Map<Path, String> checksums(Experiment plan) throws IOException {
        Map<Path, String> checksums = new LinkedHashMap<>();
        for (Source source : plan.sources) {
            List<Path> files = new ArrayList<>(plan.corpus(source).files());
            Stream.ofNullable(source.queries()).forEach(files::add);
            files.add(source.judgements());
            files.addAll(plan.runs);
            for (Path file : files) {
                checksums.put(file, sha256(file));
            }
        }
        return checksums;
    }

    private static String sha256(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(file, "is not a regular file, so a manifest cannot lead back to it");
        }
        try (InputStream in = Files.newInputStream(file);
                DigestInputStream digest = new DigestInputStream(in, MessageDigest.getInstance("SHA-256"))) {
            digest.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }

    private static Map<String, Double> figures(Results results) {
        Map<String, Double> figures = new LinkedHashMap<>();
        for (CollectionResult collection : results.collections()) {
            for (SystemResult system : collection.systems()) {
                for (Measure measure : results.measures()) {
                    figures.put(
                            collection.name() + " / " + system.name() + " / " + measure,
                            system.evaluation().overall(measure));
                }
            }
        }
        return figures;
    }

    private static Map<String, String> rankedOn(Results results) {
        Map<String, String> rankedOn = new LinkedHashMap<>();
        results.collections().stream()
                .flatMap(collection -> collection.systems().stream())
                .forEach(system -> rankedOn.put(system.name(), system.rankedOn()));
        return rankedOn;
    }

    private static <T, R> @Nullable R ifAny(@Nullable T value, Function<T, R> conversion) {
        return value == null ? null : conversion.apply(value);
    }

    private Path path(String text) {
        return folder.resolve(text).normalize();
    }

    private static String text(Path path, Path folder) {
        Path absolute = path.toAbsolutePath().normalize();
        boolean sameDrive = folder.getRoot().equals(absolute.getRoot());
        return (sameDrive ? folder.relativize(absolute) : absolute).toString().replace(File.separatorChar, '/');
    }

    private static Map<String, String> relative(Map<Path, String> checksums, Path folder) {
        Map<String, String> relative = new LinkedHashMap<>();
        checksums.forEach((file, checksum) -> relative.put(text(file, folder), checksum));
        return relative;
    }

    private static Set<String> keys(Map<String, ?> some, Map<String, ?> others) {
        Set<String> keys = new TreeSet<>(some.keySet());
        keys.addAll(others.keySet());
        return keys;
    }
}
