package org.jeoul.similarity.compare;

import static org.jeoul.similarity.compare.Variants.select;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jspecify.annotations.Nullable;

/** Spells out a {@link Model} from its name and options alone. */
final class ModelFormulas {
    static final List<Model> WELL_KNOWN = Stream.of(
                    "tfidf",
                    "bm25",
                    "sklearn",
                    "lucene-bm25",
                    "elasticsearch-bm25",
                    "lucene-classic",
                    "gensim",
                    "rank-bm25",
                    "bm25s",
                    "sklearn:norm=none",
                    "rank-bm25:method=l",
                    "rank-bm25:method=plus",
                    "bm25s:method=robertson",
                    "bm25s:method=atire",
                    "bm25s:method=bm25l",
                    "bm25s:method=bm25+")
            .map(Models::parse)
            .toList();

    private final Model model;

    private ModelFormulas(Model model) {
        this.model = model;
    }

    static Formula of(Model model) {
        return new ModelFormulas(model).formula();
    }

    /**
     * Returns a model that computes this part as the formula does, or null if there is none. It may count documents and
     * lengths in its own way, provided that it passes the test.
     */
    static @Nullable Model find(@Nullable Model preferred, Formula formula, Part part, Predicate<Model> test) {
        List<Definition> wanted = arithmetic(formula, part);
        return Stream.concat(Stream.ofNullable(preferred), WELL_KNOWN.stream())
                .map(model -> adapt(model, wanted))
                .filter(model -> arithmetic(of(model), part).equals(wanted) && test.test(model))
                .min(Comparator.comparingInt(ModelFormulas::obscurity))
                .orElse(null);
    }

    /** The options that it takes to name a model. A library counts as one, so the textbook's idf is not called its own. */
    private static int obscurity(Model model) {
        boolean textbook = model.name().matches("tfidf|bm25");
        return model.toString().split("=", -1).length + (textbook ? 0 : 1);
    }

    private static List<Definition> arithmetic(Formula formula, Part part) {
        return formula.behind(part).stream()
                .filter(definition -> !definition.part.isStatistic() && definition.part != Part.SHOWN_TF)
                .toList();
    }

    private static Model adapt(Model model, List<Definition> wanted) {
        Model adapted = model;
        for (Definition definition : wanted) {
            for (String option : definition.options) {
                if (!of(adapted).has(definition)) {
                    adapted = withOption(adapted, option);
                }
            }
        }
        return adapted;
    }

    private static Model withOption(Model model, String option) {
        int equals = option.indexOf('=');
        try {
            return model.with(option.substring(0, equals), option.substring(equals + 1));
        } catch (IllegalArgumentException anotherModelsOption) {
            return model;
        }
    }

    private Formula formula() {
        return switch (model.name()) {
            case "bm25" -> bm25();
            case "tfidf" ->
                tfIdf(chosen(Variants.TFS, "tf"), chosen(Variants.IDFS, "idf"), chosen(Variants.NORMS, "norm"))
                        .with(chosen(Variants.BASES, "log"));
            case "sklearn" -> sklearn();
            case "gensim" -> gensim();
            case "bm25s" -> bm25s();
            case "rank-bm25" -> rankBm25();
            case "lucene-bm25" -> onLuceneCounts(parameters().with(Variants.UNSCALED));
            case "elasticsearch-bm25" -> onLuceneCounts(parameters().with(Variants.FACTOR_IN_BOOST));
            case "lucene-classic" -> onLuceneCounts(tfIdf(Variants.SQRT, Variants.SMOOTH, Variants.ROOT_OF_LENGTH));
            default -> throw new IllegalArgumentException("the comparator does not know the model " + model);
        };
    }

    private static Formula onLuceneCounts(Formula formula) {
        return formula.with(Variants.ROUNDED_LENGTH).with(Variants.WITH_DELETED);
    }

    private static Formula tfIdf(Definition tf, Definition idf, Definition norm) {
        return Formula.BM25.with(tf, idf).with(normalising(norm));
    }

    /** A norm over a document's weights applies to the query's too. */
    static List<Definition> normalising(Definition norm) {
        boolean vector = norm.equals(Variants.L1) || norm.equals(Variants.L2);
        return List.of(norm, vector ? Variants.UNIT_QUERY : Variants.REPEATS);
    }

    private Formula parameters() {
        Formula formula = Formula.BM25;
        for (Part part : List.of(Part.K1, Part.B, Part.DELTA)) {
            if (model.options().containsKey(part.symbol)) {
                formula = formula.with(part, Double.parseDouble(option(part.symbol)));
            }
        }
        return formula;
    }

    private Formula bm25() {
        Formula formula = parameters().with(chosen(Variants.SATURATIONS, "variant"), chosen(Variants.IDFS, "idf"));
        return option("k3").equals("none") ? formula : formula.with(Variants.k3(option("k3")));
    }

    private Formula sklearn() {
        Definition tf = option("binary").equals("true") ? Variants.BINARY : chosen(Variants.TFS, "sublinear_tf");
        Definition idf = option("use_idf").equals("true") ? chosen(Variants.IDFS, "smooth_idf") : Variants.NO_IDF;
        return tfIdf(tf, idf, chosen(Variants.NORMS, "norm")).with(Variants.WITH_EMPTY);
    }

    private Formula gensim() {
        String letters = option("smartirs");
        Definition tf = switch (letters.charAt(0)) {
            case 'l' -> Variants.SUBLINEAR;
            case 'a' -> Variants.AUGMENTED;
            case 'd' -> Variants.DOUBLE_LOG;
            case 'b' -> Variants.BINARY;
            case 'L' -> Variants.LOG_AVERAGE;
            default -> Variants.RAW;
        };
        Definition idf = switch (letters.charAt(1)) {
            case 'f' -> Variants.PLAIN;
            case 't' -> Variants.N_PLUS_ONE;
            case 'p' -> Variants.PROBABILISTIC;
            default -> Variants.NO_IDF;
        };
        Definition norm = letters.charAt(2) == 'c' ? Variants.L2 : Variants.NO_NORM;
        return tfIdf(tf, idf, norm).with(Variants.BASE_2).with(Variants.WITH_EMPTY);
    }

    private Formula bm25s() {
        Formula formula = parameters().with(Variants.WITH_EMPTY);
        return switch (option("method")) {
            case "robertson" -> formula.with(Variants.UNSCALED, Variants.ROBERTSON_FLOORED);
            case "atire" -> formula.with(Variants.PLAIN);
            case "bm25l" -> formula.with(Variants.BM25_L, Variants.ABSENT_TERMS);
            case "bm25+" -> formula.with(Variants.BM25_PLUS, Variants.N_PLUS_ONE, Variants.ABSENT_TERMS);
            default -> formula.with(Variants.UNSCALED);
        };
    }

    private Formula rankBm25() {
        Formula formula = parameters().with(Variants.WITH_EMPTY);
        return switch (option("method")) {
            case "l" -> formula.with(Variants.RANK_BM25_L);
            case "plus" -> formula.with(Variants.BM25_PLUS, Variants.N_PLUS_ONE, Variants.ABSENT_TERMS);
            default -> formula.with(Variants.meanIdfFloor(option("epsilon")));
        };
    }

    private Definition chosen(List<Definition> definitions, String key) {
        return select(definitions, key + "=" + option(key));
    }

    private String option(String key) {
        return model.options().getOrDefault(key, "none");
    }
}
