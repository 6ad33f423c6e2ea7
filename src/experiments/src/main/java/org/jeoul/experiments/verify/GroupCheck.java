package org.jeoul.experiments.verify;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.search.Explanation;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.verify.ExampleParser.Group;
import org.jeoul.experiments.verify.Finding.Status;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.compare.Counts;
import org.jeoul.similarity.compare.Diagnosis;
import org.jeoul.similarity.compare.Figure;
import org.jeoul.similarity.compare.IndexCounts.QueryTerm;
import org.jeoul.similarity.compare.PrintedNumber;
import org.jspecify.annotations.Nullable;

/** Checks the claims of one group against its index, and has the wrong numbers diagnosed together. */
final class GroupCheck {
    /** Where a number was read: the document, and the term unless it is a query's score. */
    private record Measurement(
            Claim claim,
            PrintedNumber printed,
            String document,
            @Nullable String term,
            double value,
            boolean hit) {}

    private final Group group;
    private final Indexes indexes;
    private final ExampleIndex index;

    /** BM25's explanations tell the counts that another model's may have no use for. */
    private final ExampleIndex counts;

    GroupCheck(Group group, Indexes indexes) throws IOException {
        this.group = group;
        this.indexes = indexes;
        SearchIndex built = indexes.of(group.documents().all(), group.analysis());
        this.index = new ExampleIndex(built, group.model());
        this.counts = new ExampleIndex(built, Models.parse("bm25"));
    }

    List<Finding> run() throws IOException {
        List<Measurement> measurements = new ArrayList<>();
        for (Claim claim : group.claims()) {
            if (isFormulaValue(claim)) {
                measurements.add(measure(claim, requireNonNull(claim.number())));
            }
        }
        Iterator<Measurement> measured = measurements.iterator();
        Iterator<Diagnosis> diagnoses = diagnose(measurements).iterator();
        List<Finding> findings = new ArrayList<>();
        for (Claim claim : group.claims()) {
            findings.add(isFormulaValue(claim) ? report(measured.next(), diagnoses.next()) : checkWords(claim));
        }
        return findings;
    }

    private static boolean isFormulaValue(Claim claim) {
        return claim.number() != null && Figure.SYMBOLS.contains(claim.symbol());
    }

    private List<String> queryTokens(Claim claim) throws IOException {
        return claim.query() != null
                ? index.tokens(claim.query())
                : List.of(index.resolve(requireNonNull(claim.term())));
    }

    private Measurement measure(Claim claim, PrintedNumber printed) throws IOException {
        String symbol = claim.symbol();
        if (symbol.equals("score")) {
            String document = requireNonNull(claim.document());
            Explanation score = index.explain(document, queryTokens(claim));
            String term = claim.term() == null ? null : index.resolve(claim.term());
            return new Measurement(
                    claim, printed, document, term, score.getValue().doubleValue(), score.isMatch());
        }
        String term = claim.term() != null ? index.resolve(claim.term()) : anyTerm(claim);
        if (!index.knows(term)) {
            String first = group.documents().all().getFirst().id();
            return new Measurement(claim, printed, claim.document() != null ? claim.document() : first, term, 0, true);
        }
        String document = claim.document() != null ? claim.document() : index.holder(term);
        if (!index.explain(document, List.of(term)).isMatch()) {
            return new Measurement(claim, printed, document, term, 0, true);
        }
        double value = index.value(document, term, symbol).orElse(Double.NaN);
        if (Double.isNaN(value) && symbol.matches("[fLA]")) {
            value = counts.value(document, term, symbol).orElse(Double.NaN);
        }
        if (Double.isNaN(value)) {
            throw claim.place().error("the model " + group.model() + " has no " + symbol);
        }
        return new Measurement(claim, printed, document, term, value, true);
    }

    /** A length or N is shown in the explanation of any term. */
    private String anyTerm(Claim claim) throws IOException {
        String id = claim.document();
        for (String term : id == null ? index.vocabulary() : tokensOf(id)) {
            if (index.knows(term)) {
                return term;
            }
        }
        if (id == null || !claim.symbol().equals("L")) {
            throw claim.place()
                    .error((id == null ? "no document has a term" : id + " has no terms") + ", so there is no "
                            + claim.symbol());
        }
        return "";
    }

    private List<String> tokensOf(String id) throws IOException {
        return index.tokens(requireNonNull(group.documents().named().get(id)).text());
    }

    private List<Diagnosis> diagnose(List<Measurement> measurements) throws IOException {
        Set<String> ids = new LinkedHashSet<>(group.documents().named().keySet().stream()
                .limit(CountSource.MAX_MIX_UPS)
                .toList());
        measurements.forEach(measurement -> ids.add(measurement.document));
        CountSource source = new CountSource(index.searcher(), List.copyOf(ids));
        boolean allRight =
                measurements.stream().allMatch(measurement -> measurement.printed.matches(measurement.value));
        if (!allRight) {
            source.addOtherAnalyses(
                    indexes.otherwiseAnalysed(group.documents().all(), group.analysis(), group.model()));
        }
        List<Figure> figures = new ArrayList<>();
        for (Measurement measurement : measurements) {
            figures.add(new Figure(
                    measurement.claim.symbol(), measurement.printed, measurement.value, counts(source, measurement)));
        }
        return Diagnosis.of(group.model(), figures);
    }

    private Counts counts(CountSource source, Measurement measurement) throws IOException {
        Claim claim = measurement.claim;
        String id = measurement.document;
        String term = measurement.term;
        String text = term != null ? term : requireNonNull(claim.query());
        List<QueryTerm> query = term != null ? CountSource.term(term) : source.words(text, SearchIndex.CONTENTS);
        Counts found = source.of(id, query).or(source.otherAnalyzers(id, text, term == null));
        if (measurement.printed.matches(measurement.value)) {
            return found;
        }
        if (claim.document() != null) {
            found = found.or(source.otherDocuments(id, query));
        }
        return claim.term() == null ? found : found.or(source.otherTerms(id, text, index.vocabulary()));
    }

    private Finding report(Measurement measurement, Diagnosis diagnosis) throws IOException {
        Claim claim = measurement.claim;
        boolean right = diagnosis.figure().isRight();
        List<String> remarks = new ArrayList<>();
        if (!right && claim.term() != null && !index.knows(requireNonNull(measurement.term))) {
            remarks.add(
                    "The vocabulary has no term " + measurement.term + " under the " + group.analysis() + " analyzer.");
        }
        remarks.addAll(diagnosis.lines());
        String computed = measurement.hit ? measurement.printed.formatLike(measurement.value) : Claim.NO_MATCH;
        return finding(claim, computed, right, diagnosis, remarks);
    }

    private Finding checkWords(Claim claim) throws IOException {
        if (claim.symbol().equals("score")) {
            Explanation score = index.explain(requireNonNull(claim.document()), queryTokens(claim));
            String computed =
                    score.isMatch() ? PrintedNumber.format(score.getValue().doubleValue()) : Claim.NO_MATCH;
            return finding(claim, computed, !score.isMatch(), null, List.of());
        }
        List<String> actual = switch (claim.symbol()) {
            case "hits" -> index.hits(queryTokens(claim));
            case "tokens" -> claim.query() != null ? queryTokens(claim) : tokensOf(requireNonNull(claim.document()));
            default -> index.vocabulary();
        };
        if (claim.number() != null) {
            boolean right = claim.number().value() == actual.size();
            List<String> remarks = right ? List.of() : List.of("The terms are " + Words.some(actual) + ".");
            return finding(claim, Integer.toString(actual.size()), right, null, remarks);
        }
        List<String> remarks =
                Words.differences(claim.words(), actual, !claim.symbol().equals("vocabulary"));
        return finding(claim, Claim.join(actual), remarks.isEmpty(), null, remarks);
    }

    private static Finding finding(
            Claim claim, String computed, boolean right, @Nullable Diagnosis diagnosis, List<String> remarks) {
        List<String> all =
                right && claim.misprint() ? List.of("It is marked as a misprint, but it is right.") : remarks;
        return new Finding(
                claim.place().line(),
                claim.subject(),
                claim.printed(),
                computed,
                Status.of(right, claim.misprint()),
                diagnosis,
                all);
    }
}
