package org.jeoul.experiments.experiment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jeoul.experiments.io.BadInputException;

/** The names of an experiment's rows, and the short forms by which a user may pick them. */
record SystemNames(List<String> names) {
    static final String TUNED = " tuned";
    static final String VECTORS = "vectors";
    static final String WITH_VECTORS = " + " + VECTORS;

    private static final Pattern EXTENSION =
            Pattern.compile("(?i)(?<=.)(\\.(txt|run|trec|res|qrels|jsonl?|[ct]sv))?(\\.gz)?$");

    /** A file's name without the extension that tells its format. */
    static String stem(Path file) {
        return withoutExtension(String.valueOf(file.getFileName()));
    }

    private static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    /** Names runs after their files, and after their folders too where that tells them apart. */
    static List<String> ofRuns(List<Path> files) {
        List<String> names = new ArrayList<>();
        for (Path file : files) {
            Path folder = file.toAbsolutePath().normalize().resolveSibling("");
            boolean shared = files.stream()
                    .anyMatch(other -> stem(other).equals(stem(file))
                            && !other.toAbsolutePath()
                                    .normalize()
                                    .resolveSibling("")
                                    .equals(folder));
            names.add(shared ? folder.getFileName() + "/" + stem(file) : stem(file));
        }
        return names;
    }

    /** The name, with a number after it if it is taken. */
    static String unique(String name, List<String> taken) {
        String unique = name;
        for (int number = 2; taken.contains(unique); number++) {
            unique = name + "-" + number;
        }
        return unique;
    }

    /** The row of this name, else the first with this analyzer, model or fusion, else the run of this file. */
    int position(String text) {
        int position = find(text.strip());
        if (position < 0) {
            throw new BadInputException("no system is named " + BadInputException.quote(text) + "; choose from "
                    + String.join("; ", names));
        }
        return position;
    }

    private int find(String text) {
        String file = "/" + withoutExtension(text);
        List<Predicate<String>> tests = List.of(
                text::equals,
                name -> name.startsWith(text + " "),
                name -> name.endsWith(" " + text) || name.endsWith("(" + text + ")"),
                name -> !text.contains("+") && file.endsWith("/" + name));
        return tests.stream()
                .flatMapToInt(test -> IntStream.range(0, names.size()).filter(i -> test.test(names.get(i))))
                .findFirst()
                .orElse(-1);
    }

    /** The rows of {@code a+b+c}. A name may hold a plus itself, so the longest that is known wins. */
    List<Integer> positions(String sum) {
        List<String> pieces = List.of(sum.split("\\+", -1));
        List<Integer> positions = new ArrayList<>();
        for (int from = 0, to; from < pieces.size(); from = to) {
            to = pieces.size() - (from == 0 && pieces.size() > 1 ? 1 : 0);
            while (to > from + 1
                    && find(String.join("+", pieces.subList(from, to)).strip()) < 0) {
                to--;
            }
            positions.add(position(String.join("+", pieces.subList(from, to))));
        }
        if (positions.stream().distinct().count() < 2) {
            throw new BadInputException(
                    "a fusion needs two systems or more, as in korean+dense, not " + BadInputException.quote(sum));
        }
        return positions;
    }
}
