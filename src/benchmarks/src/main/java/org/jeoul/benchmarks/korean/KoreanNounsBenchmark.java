package org.jeoul.benchmarks.korean;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOFunction;
import org.jeoul.korean.KoreanQueryBuilder;
import org.jeoul.korean.KoreanSearchAnalyzer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** How often a word that a text holds fails to find it, by the nouns that a treebank's annotators marked. */
@Command(name = "korean-nouns", description = "Counts the annotated nouns that miss their text, beside stock Nori.")
public final class KoreanNounsBenchmark extends KoreanBenchmark {
    @Parameters(paramLabel = "FILE", description = "JSON lines with text, nouns, and pairs of neighbouring nouns.")
    private Path file = Path.of("");

    @Option(names = "--list", description = "Also print each of Jeoul's misses.")
    private boolean list;

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Sentence(String text, List<String> nouns, List<List<String>> pairs) {}

    /** A document, and the queries that must find it. */
    private record Case(String text, List<String> queries) {}

    @Override
    public Integer call() throws IOException {
        List<Sentence> sentences;
        try (MappingIterator<Sentence> lines =
                new ObjectMapper().readerFor(Sentence.class).readValues(file.toFile())) {
            sentences = lines.readAll();
        }
        print("%-28s %8s %8s %10s %8s", "missed", "queries", "stock", "morphemes", "jeoul");
        row(
                "a noun, its sentence",
                sentences.stream().map(one -> new Case(one.text, one.nouns)).toList());
        row(
                "a noun, its pair unspaced",
                sentences.stream()
                        .flatMap(one -> one.pairs.stream())
                        .map(pair -> new Case(String.join("", pair), pair))
                        .toList());
        row(
                "a copied word, its sentence",
                sentences.stream()
                        .map(one -> new Case(one.text, words(one.text)))
                        .toList());
        printLooseHits(sentences);
        return 0;
    }

    /** Of all the hits of the distinct nouns under AND, those in a sentence that lacks the noun even when spaces are ignored. */
    private void printLooseHits(List<Sentence> sentences) throws IOException {
        List<Case> cases =
                sentences.stream().map(one -> new Case(one.text, one.nouns)).toList();
        Side stock = Side.stock();
        Side ours = Side.coldJeoul();
        KoreanQueryBuilder all = ((KoreanSearchAnalyzer) ours.analyzer())
                .queryBuilder()
                .field(Side.FIELD)
                .operator(Occur.MUST);
        IndexSearcher ourIndex = index(ours, cases);
        print(
                "%-28s %8s %7.2f%% %9.2f%% %7.2f%%",
                "hits under AND that lack it",
                "",
                looseShare(index(stock, cases), noun -> stock.morphemeQuery(noun, Occur.MUST), cases),
                looseShare(ourIndex, noun -> ours.morphemeQuery(noun, Occur.MUST), cases),
                looseShare(ourIndex, all::build, cases));
    }

    private static double looseShare(IndexSearcher searcher, IOFunction<String, Query> queries, List<Case> cases)
            throws IOException {
        List<String> unspaced =
                cases.stream().map(one -> one.text.replace(" ", "")).toList();
        long hits = 0;
        long loose = 0;
        for (String noun :
                cases.stream().flatMap(one -> one.queries.stream()).distinct().toList()) {
            for (ScoreDoc hit : searcher.search(queries.apply(noun), cases.size()).scoreDocs) {
                hits++;
                loose += unspaced.get(hit.doc).contains(noun) ? 0 : 1;
            }
        }
        return 100.0 * loose / hits;
    }

    private static List<String> words(String text) {
        return Stream.of(text.split(" "))
                .filter(word -> word.codePoints().anyMatch(Character::isLetterOrDigit))
                .toList();
    }

    private void row(String label, List<Case> cases) throws IOException {
        Side stock = Side.stock();
        Side ours = Side.coldJeoul();
        int queries = cases.stream().mapToInt(one -> one.queries.size()).sum();
        IndexSearcher ourIndex = index(ours, cases);
        List<String> missed = misses(ourIndex, ours::query, cases);
        print(
                "%-28s %8d %7.2f%% %9.2f%% %7.2f%% (%d)",
                label,
                queries,
                100.0 * misses(index(stock, cases), stock::query, cases).size() / queries,
                100.0 * misses(ourIndex, ours::morphemeQuery, cases).size() / queries,
                100.0 * missed.size() / queries,
                missed.size());
        if (list) {
            missed.forEach(miss -> print("  " + miss));
        }
    }

    private static IndexSearcher index(Side side, List<Case> cases) throws IOException {
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, side.config(256))) {
            for (Case one : cases) {
                writer.addDocument(side.document(one.text));
            }
        }
        return new IndexSearcher(DirectoryReader.open(directory));
    }

    private static List<String> misses(IndexSearcher searcher, Function<String, Query> queries, List<Case> cases)
            throws IOException {
        List<String> missed = new ArrayList<>();
        for (int doc = 0; doc < cases.size(); doc++) {
            for (String query : cases.get(doc).queries) {
                if (!searcher.explain(new ConstantScoreQuery(queries.apply(query)), doc)
                        .isMatch()) {
                    missed.add(query + "\t" + cases.get(doc).text);
                }
            }
        }
        return missed;
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void print(String format, Object... values) {
        print(String.format(Locale.ROOT, format, values));
    }
}
