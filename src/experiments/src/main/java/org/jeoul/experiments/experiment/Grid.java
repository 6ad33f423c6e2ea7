package org.jeoul.experiments.experiment;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;
import org.jeoul.search.WeightedField;
import org.jeoul.similarity.Model;

/**
 * The settings that tuning tries: every combination of the values of some keys. A key is an option of the model, such
 * as {@code k1}, or a field whose weight varies, {@code title} or {@code text}.
 */
public final class Grid {
    /** The most combinations in one grid. */
    public static final int MAX_POINTS = 10_000;

    private static final List<String> FIELDS = List.of(SearchIndex.TITLE, SearchIndex.TEXT);
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d{1,9})?|\\.\\d{1,9}");

    /** Ten values of k1 by ten of b. */
    public static final Grid DEFAULT = parse(List.of("k1=0.2:2:0.2", "b=0.1:1:0.1"));

    private final Map<String, List<String>> axes;

    private Grid(Map<String, List<String>> axes) {
        this.axes = axes;
    }

    /** Reads axes such as {@code title=1,2,4} and {@code k1=0.5:2:0.25}, which is from, to and step. */
    public static Grid parse(List<String> axes) {
        Map<String, List<String>> parsed = new LinkedHashMap<>();
        long points = 1;
        for (String axis : axes) {
            String[] parts = axis.split("=", 2);
            if (parts.length < 2
                    || parts[0].isBlank()
                    || Stream.of(parts[1].split(",", -1)).anyMatch(String::isBlank)) {
                throw illegal(axis, "must be KEY=V1,V2,... or KEY=FROM:TO:STEP");
            }
            List<String> values = parts[1].contains(":")
                    ? range(axis, parts[1].split(":", -1))
                    : Stream.of(parts[1].split(",", -1))
                            .map(String::strip)
                            .distinct()
                            .toList();
            if (parsed.put(parts[0].strip(), values) != null) {
                throw illegal(axis, "its key is given twice");
            }
            points *= values.size();
            if (points > MAX_POINTS) {
                throw illegal(axis, "a grid may have at most " + MAX_POINTS + " points");
            }
        }
        if (parsed.isEmpty()) {
            throw new BadInputException("a grid needs at least one key, such as k1=0.5:2:0.25");
        }
        return new Grid(parsed);
    }

    private static List<String> range(String axis, String[] parts) {
        if (parts.length != 3) {
            throw illegal(axis, "a range is FROM:TO:STEP");
        }
        BigDecimal from = number(axis, parts[0]);
        BigDecimal to = number(axis, parts[1]);
        BigDecimal step = number(axis, parts[2]);
        if (step.signum() == 0 || from.compareTo(to) > 0) {
            throw illegal(axis, "a range must rise, by a step above 0");
        }
        return Stream.iterate(from, value -> value.compareTo(to) <= 0, step::add)
                .limit(MAX_POINTS + 1L)
                .map(value -> value.stripTrailingZeros().toPlainString())
                .toList();
    }

    private static BigDecimal number(String axis, String text) {
        if (!NUMBER.matcher(text.strip()).matches()) {
            throw illegal(axis, "'" + text + "' is not a number such as 0.75");
        }
        return new BigDecimal(text.strip());
    }

    private static BadInputException illegal(String axis, String why) {
        return new BadInputException("illegal grid '" + axis + "': " + why);
    }

    /** Each key with its values. */
    public Map<String, List<String>> axes() {
        return new LinkedHashMap<>(axes);
    }

    /** Every combination; the last key varies fastest. */
    public List<Map<String, String>> points() {
        List<Map<String, String>> points = List.of(Map.of());
        for (Map.Entry<String, List<String>> axis : axes.entrySet()) {
            List<Map<String, String>> extended = new ArrayList<>();
            for (Map<String, String> point : points) {
                for (String value : axis.getValue()) {
                    extended.add(new LinkedHashMap<>(point));
                    extended.getLast().put(axis.getKey(), value);
                }
            }
            points = extended;
        }
        return points;
    }

    /** A point as a model's options are written: {@code k1=1.2,b=0.75}. */
    public static String describe(Map<String, String> point) {
        return point.entrySet().stream().map(Object::toString).collect(Collectors.joining(","));
    }

    List<String> toText() {
        return axes.entrySet().stream()
                .map(axis -> axis.getKey() + "=" + String.join(",", axis.getValue()))
                .toList();
    }

    /** Whether the model has every option that the grid varies. */
    boolean suits(Model model) {
        return axes.keySet().stream()
                .allMatch(key -> FIELDS.contains(key) || model.options().containsKey(key));
    }

    /** The numbers of the points, those nearest to the model's own settings and to field weights of 1 first. */
    List<Integer> byDistanceFrom(Model model) {
        Map<String, String> own = model.options();
        double[] distances = points().stream()
                .mapToDouble(point -> point.entrySet().stream()
                        .mapToDouble(tried -> distance(tried.getValue(), own.getOrDefault(tried.getKey(), "1")))
                        .sum())
                .toArray();
        return IntStream.range(0, distances.length)
                .boxed()
                .sorted(Comparator.comparingDouble(point -> distances[point]))
                .toList();
    }

    private static double distance(String a, String b) {
        if (NUMBER.matcher(a).matches() && NUMBER.matcher(b).matches()) {
            return Math.abs(Double.parseDouble(a) - Double.parseDouble(b));
        }
        return a.equals(b) ? 0 : 1;
    }

    /** The model and fields at each point. */
    List<Setup> apply(Setup base) {
        return BadInputException.onIllegalArgument(
                () -> points().stream().map(point -> apply(base, point)).toList());
    }

    private static Setup apply(Setup base, Map<String, String> point) {
        Model model = base.model();
        List<WeightedField> fields = base.fields();
        for (Map.Entry<String, String> setting : point.entrySet()) {
            if (FIELDS.contains(setting.getKey())) {
                fields = reweighed(fields, setting.getKey(), setting.getValue());
            } else {
                model = model.with(setting.getKey(), setting.getValue());
            }
        }
        return new Setup(model, fields);
    }

    private static List<WeightedField> reweighed(List<WeightedField> fields, String name, String value) {
        float weight = number(name + "=" + value, value).floatValue();
        List<WeightedField> apart = fields.isEmpty() ? WeightedField.parseList(String.join(",", FIELDS)) : fields;
        if (apart.stream().noneMatch(field -> field.name().equals(name))) {
            throw illegal(name + "=" + value, "that is not among the fields searched, " + fields);
        }
        return apart.stream()
                .map(field -> field.name().equals(name) ? new WeightedField(name, weight, field.b()) : field)
                .toList();
    }
}
