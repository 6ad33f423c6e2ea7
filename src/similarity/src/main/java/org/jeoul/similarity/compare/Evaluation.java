package org.jeoul.similarity.compare;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jeoul.similarity.compare.Counts.Clause;
import org.jeoul.similarity.compare.Counts.TermCounts;
import org.jeoul.similarity.compare.Counts.Text;

/** Works out one {@link Formula} on one set of {@link Counts}. */
final class Evaluation {
    private final Formula formula;
    private final List<Clause> clauses;
    private final int decimals;

    /** Sums over a whole document or query, by name and field. */
    private final Map<String, Double> sums = new HashMap<>(4);

    private int steps;

    /** The decimals are those of the printed figure, for the slips that round to them. */
    Evaluation(Formula formula, Counts counts, int decimals) {
        this.formula = formula;
        this.clauses = counts.clauses();
        this.decimals = decimals;
    }

    /** Returns the bits of the parts that a name other than a part's is worked out from. */
    static int partsBehind(String name) {
        return switch (name) {
            case "l1", "l2" -> Part.PRODUCT.bit();
            case "unit" -> Part.PRODUCT.bit() | Part.NORM.bit();
            case "common" -> Part.DOCUMENTS.bit() | Part.DOC_FREQ.bit();
            default -> 0;
        };
    }

    /** Returns what would be printed for the part. A score, and a phrase's idf or weight, add up over the terms. */
    double printed(Part part) {
        boolean adds = part == Part.SHARE || part == Part.WEIGHT || part == Part.IDF;
        double result = 0;
        for (Clause clause : adds ? clauses : clauses.subList(0, Math.min(1, clauses.size()))) {
            double value = new Term(clause).part(part);
            result = adds ? result + value : value;
        }
        double x = result;
        return formula.get(Part.PRINT).formula.evaluate(name -> name.equals("x") ? x : decimals);
    }

    /** Returns the part's value if all terms agree on it, and otherwise NaN. */
    double common(Part part) {
        TreeSet<Double> values = new TreeSet<>();
        clauses.forEach(clause -> values.add(new Term(clause).part(part)));
        return values.size() == 1 ? values.first() : Double.NaN;
    }

    /** Returns how many terms have been worked on, as a measure of time. */
    int steps() {
        return steps;
    }

    private final class Term implements Expression.Scope {
        private final Clause clause;
        private final TermCounts counts;
        private final Text text;
        private final double[] values = new double[Part.COUNT];
        private int known;

        Term(Clause clause) {
            this(clause, clause.counts(), clause.text());
        }

        Term(Clause clause, TermCounts counts, Text text) {
            this.clause = clause;
            this.counts = counts;
            this.text = text;
            steps++;
        }

        double part(Part part) {
            if ((known & part.bit()) == 0) {
                // A formula from a foreign tree may name itself, and then meets this NaN.
                values[part.index()] = Double.NaN;
                known |= part.bit();
                values[part.index()] =
                        isVoid(part) ? 0 : formula.get(part).formula.evaluate(this);
            }
            return values[part.index()];
        }

        private boolean isVoid(Part part) {
            return switch (part) {
                case TF -> counts.count() == 0 && part(Part.ABSENT) == 0;
                case PRODUCT, WEIGHT, SHARE -> part(Part.DOC_FREQ) == 0 || isVoid(Part.TF);
                default -> false;
            };
        }

        @Override
        public double log(double x) {
            return Math.log(x) / Math.log(part(Part.LOG_BASE));
        }

        @Override
        public double value(String name) {
            Part part = Part.of(name);
            return part != null ? part(part) : count(name);
        }

        private double count(String name) {
            return switch (name) {
                case "count" -> counts.count();
                case "holders" -> counts.holders();
                case "stored_holders" -> counts.storedHolders();
                case "occurrences" -> counts.occurrences();
                case "length" -> text.length();
                case "stored_length" -> text.storedLength();
                case "max_f" -> text.maxCount();
                case "mean_f" -> text.length() / text.distinct();
                case "distinct" -> text.distinct();
                case "filled" -> text.totals().filled();
                case "empty" -> text.totals().empty();
                case "mean" -> text.totals().mean();
                case "stored_filled" -> text.totals().storedFilled();
                case "stored_mean" -> text.totals().storedMean();
                case "vocabulary" -> text.totals().vocabulary();
                case "mean_idf" -> text.totals().meanRobertsonIdf();
                case "common" -> 2 * part(Part.DOC_FREQ) > part(Part.DOCUMENTS) ? 1 : 0;
                case "boost" -> clause.boost();
                case "repeats" -> clause.repeats();
                case "decimals" -> decimals;
                case "unit" -> inQuery(clause).part(Part.PRODUCT) / sum("query_norm");
                case "l1", "l2", "hit", "query_length" -> sum(name);
                default -> {
                    Part alias = Part.of(Descriptions.canonical(name));
                    yield alias == null ? Double.NaN : part(alias);
                }
            };
        }

        private double sum(String name) {
            String key = name + ' ' + clause.field();
            Double sum = sums.get(key);
            if (sum == null) {
                sum = switch (name) {
                    case "l1" -> documentNorm(1);
                    case "l2" -> documentNorm(2);
                    case "hit" -> clauses.stream().anyMatch(c -> c.counts().count() > 0) ? 1.0 : 0.0;
                    case "query_length" -> repeats().getSum();
                    case "query_max" -> repeats().getMax();
                    case "query_distinct" -> (double) repeats().getCount();
                    default -> queryNorm(formula.has(Variants.L1) ? 1 : 2);
                };
                sums.put(key, sum);
            }
            return sum;
        }

        private List<Clause> query() {
            return clauses.stream()
                    .filter(other -> other.field().equals(clause.field())
                            && other.counts().holders() > 0)
                    .toList();
        }

        private DoubleSummaryStatistics repeats() {
            return query().stream().mapToDouble(Clause::repeats).summaryStatistics();
        }

        /** Sees a term with the query as its document. */
        private Term inQuery(Clause term) {
            TermCounts all = term.counts();
            double length = sum("query_length");
            return new Term(
                    term,
                    new TermCounts(term.repeats(), all.holders(), all.storedHolders(), all.occurrences()),
                    new Text(text.totals(), length, length, sum("query_max"), sum("query_distinct"), null));
        }

        private double queryNorm(int power) {
            double sum = 0;
            for (Clause term : query()) {
                sum += Math.pow(Math.abs(inQuery(term).part(Part.PRODUCT)), power);
            }
            return root(sum, power);
        }

        private double documentNorm(int power) {
            Map<TermCounts, Integer> vector = text.vector();
            if (vector == null) {
                return Double.NaN;
            }
            double sum = 0;
            for (Map.Entry<TermCounts, Integer> alike : vector.entrySet()) {
                double weight = new Term(clause, alike.getKey(), text).part(Part.PRODUCT);
                sum += alike.getValue() * Math.pow(Math.abs(weight), power);
            }
            return root(sum, power);
        }

        private double root(double sum, int power) {
            return sum == 0 ? 1 : Math.pow(sum, 1.0 / power);
        }
    }
}
