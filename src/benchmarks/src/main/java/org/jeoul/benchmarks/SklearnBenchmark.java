package org.jeoul.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.SearcherFactory;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.io.OutputFile;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.ExactSearcher;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Cosine TF-IDF on a live index beside scikit-learn's, both in memory and from the same tokens. */
@Command(name = "sklearn", description = "Indexing and cosine top-10 beside scikit-learn, from the same tokens.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class SklearnBenchmark implements Callable<Integer> {
    private static final String FIELD = "text";
    private static final int K = 10;
    private static final int REFRESHES = 3;
    /** Over the first half of the queries, for the JIT. The other half is timed on its first pass. */
    private static final int WARM_UP_PASSES = 4;
    /** The peer sums in single precision, its fastest setting. */
    private static final double TOLERANCE = 1e-5;

    private static final FieldType COUNTS = new FieldType(TextField.TYPE_NOT_STORED);

    static {
        COUNTS.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
    }

    private final Model model = Models.parse("sklearn");

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "COLLECTION", description = "A BEIR folder.")
    private Path collection;

    @Option(names = "--python", required = true, description = "A Python interpreter that has scikit-learn.")
    private String python;

    @Option(
            names = "--tokens",
            required = true,
            paramLabel = "DIR",
            description = "Where the collection's tokens are written, or reused if they are there.")
    private Path tokens;

    @Option(names = "--analyzer", description = "What makes the tokens (default: nori).")
    private String analyzer = "nori";

    @Option(names = "--threads", description = "Indexing threads (default: all cores). Queries use one.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path documentFile = tokens.resolve(collection.getFileName() + "." + analyzer + ".documents");
        Path queryFile = tokens.resolve(collection.getFileName() + "." + analyzer + ".queries");
        if (!Files.exists(documentFile) || !Files.exists(queryFile)) {
            analyse(documentFile, queryFile);
        }
        JsonNode peer = runPeer(documentFile, queryFile);
        List<BytesRef[]> documents = TokenFile.read(documentFile);
        List<Query> queries =
                TokenFile.read(queryFile).stream().map(SklearnBenchmark::query).toList();
        print(
                "%,d documents, scikit-learn %s",
                documents.size(), peer.get("version").asText());

        IndexWriterConfig config = new IndexWriterConfig()
                .setRAMBufferSizeMB(256)
                .setCommitOnClose(false)
                .setUseCompoundFile(false);
        long start = System.nanoTime();
        try (Directory directory = new ByteBuffersDirectory();
                IndexWriter writer = new IndexWriter(directory, config)) {
            IntStream.range(0, threads).parallel().forEach(thread -> index(writer, documents, thread, threads, false));
            try (SearcherManager searchers = new SearcherManager(writer, factory())) {
                search(searchers, queries.subList(0, 1));
                compare(
                        "tokens to a first answer, s",
                        secondsSince(start),
                        peer.get("fitSeconds").asDouble());

                for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
                    search(searchers, queries.subList(0, queries.size() / 2));
                }
                List<Query> timed = queries.subList(queries.size() / 2, queries.size());
                start = System.nanoTime();
                List<TopDocs> results = search(searchers, timed);
                compare(
                        "cosine top-10, ms",
                        1e3 * secondsSince(start) / timed.size(),
                        1e3 * peer.get("querySeconds").asDouble());

                for (int round = 0; round < REFRESHES; round++) {
                    index(writer, documents, round, 100, true);
                    searchers.maybeRefreshBlocking();
                    start = System.nanoTime();
                    search(searchers, queries.subList(0, 1));
                    print("first answer after a refresh with 1%% updated: %.3f s", secondsSince(start));
                }
                long differing = IntStream.range(0, results.size())
                        .filter(i -> !agree(results.get(i), peer.get("scores").get(i)))
                        .count();
                print("%d of %d top-10 lists differ from scikit-learn's in a score", differing, results.size());
                return differing == 0 ? 0 : 1;
            }
        }
    }

    private void analyse(Path documentFile, Path queryFile) throws IOException {
        try (Analyzer splitter = Analysis.named(analyzer).analyzer()) {
            OutputFile.write(
                    documentFile,
                    out -> Corpus.read(collection)
                            .forEach(document -> TokenFile.writeLine(out, splitter, document.contents())));
            OutputFile.write(queryFile, out -> {
                for (Topic topic : Topic.readAll(collection, ReadOptions.DEFAULT)) {
                    TokenFile.writeLine(out, splitter, topic.text());
                }
            });
        }
    }

    private JsonNode runPeer(Path documentFile, Path queryFile) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        python, "-", documentFile.toString(), queryFile.toString(), Integer.toString(K))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        // These would hold NumPy to the kernels of an older processor.
        builder.environment().keySet().removeAll(Set.of("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"));
        Process process = builder.start();
        try (InputStream script =
                        Objects.requireNonNull(SklearnBenchmark.class.getResourceAsStream("sklearn_peer.py"));
                OutputStream input = process.getOutputStream()) {
            script.transferTo(input);
        }
        JsonNode result = new ObjectMapper().readTree(process.getInputStream());
        if (process.waitFor() != 0) {
            throw new IOException(python + " failed; does it have scikit-learn?");
        }
        return result;
    }

    /** Indexes every {@code step}th document, under an id by which it can be updated. */
    private static void index(IndexWriter writer, List<BytesRef[]> documents, int first, int step, boolean replace) {
        TokenFile.Replay replay = new TokenFile.Replay();
        Field id = new StringField("id", "", Field.Store.NO);
        List<Field> fields = List.of(id, new Field(FIELD, replay, COUNTS));
        try {
            for (int i = first; i < documents.size(); i += step) {
                id.setStringValue(Integer.toString(i));
                replay.set(documents.get(i));
                writer.updateDocument(replace ? new Term("id", id.stringValue()) : null, fields);
            }
            writer.flushNextBuffer();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private SearcherFactory factory() {
        return new SearcherFactory() {
            @Override
            public IndexSearcher newSearcher(IndexReader reader, IndexReader previous) {
                return new ExactSearcher(reader, model);
            }
        };
    }

    private static Query query(BytesRef[] tokens) {
        BagOfWordsQuery.Builder query = new BagOfWordsQuery.Builder();
        for (BytesRef token : tokens) {
            query.add(new Term(FIELD, token));
        }
        return query.build();
    }

    private static List<TopDocs> search(SearcherManager searchers, List<Query> queries) throws IOException {
        IndexSearcher searcher = searchers.acquire();
        try {
            List<TopDocs> results = new ArrayList<>();
            for (Query query : queries) {
                results.add(searcher.search(query, K));
            }
            return results;
        } finally {
            searchers.release(searcher);
        }
    }

    private static boolean agree(TopDocs ours, JsonNode theirs) {
        return ours.scoreDocs.length == theirs.size()
                && IntStream.range(0, theirs.size())
                        .allMatch(rank -> Math.abs(ours.scoreDocs[rank].score
                                                / theirs.get(rank).asDouble()
                                        - 1)
                                < TOLERANCE);
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    private void compare(String task, double ours, double theirs) {
        print("%-28s Jeoul %7.3f   scikit-learn %7.3f   %5.1f times as fast", task, ours, theirs, theirs / ours);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void print(String format, Object... values) {
        spec.commandLine().getOut().println(String.format(Locale.ROOT, format, values));
    }
}
