import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.*;
import java.util.*;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.store.*;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.QueryBuilder;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.eval.Evaluator;
import org.jeoul.experiments.eval.Judgements;
import org.jeoul.experiments.eval.Run;
import org.jeoul.experiments.experiment.Experiment;
import org.jeoul.experiments.experiment.Grid;
import org.jeoul.experiments.experiment.Probabilities;
import org.jeoul.experiments.experiment.Results;
import org.jeoul.experiments.experiment.TestCollection;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.Hit;
import org.jeoul.experiments.index.Indexer;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.matrix.IndexWeights;
import org.jeoul.experiments.matrix.Keywords;
import org.jeoul.experiments.matrix.MatrixFormat;
import org.jeoul.experiments.matrix.MatrixWriter;
import org.jeoul.experiments.report.ReportFormat;
import org.jeoul.experiments.verify.EngineHit;
import org.jeoul.experiments.verify.Verifiable;
import org.jeoul.korean.Evidence;
import org.jeoul.korean.KoreanBulkWriter;
import org.jeoul.korean.KoreanSearchAnalyzer;
import org.jeoul.search.BagOfWordsQuery;
import org.jeoul.search.ExactSearcher;
import org.jeoul.search.PostingsCache;
import org.jeoul.search.WeightedField;
import org.jeoul.search.calibration.Calibration;
import org.jeoul.search.feedback.Rm3;
import org.jeoul.search.fusion.Fusion;
import org.jeoul.search.fusion.HybridSearch;
import org.jeoul.search.weights.DocumentTermMatrix;
import org.jeoul.search.weights.TermVector;
import org.jeoul.search.weights.TermWeights;
import org.jeoul.similarity.ClassicTfIdfSimilarity;
import org.jeoul.similarity.Model;
import org.jeoul.similarity.Models;
import org.jeoul.similarity.OkapiBM25Similarity;
import org.jeoul.similarity.SklearnAnalyzer;
import org.jeoul.similarity.SklearnTfIdfSimilarity;
import org.jeoul.similarity.compare.Comparison;
import org.jeoul.similarity.compare.Counts;
import org.jeoul.similarity.compare.Diagnosis;
import org.jeoul.similarity.compare.Figure;
import org.jeoul.similarity.compare.IndexCounts;
import org.jeoul.similarity.compare.PrintedNumber;
import org.jeoul.similarity.compare.Recomputation;
import org.jeoul.similarity.compare.ScoreTree;

/** The Java calls of the manual of release 0.1.0, a method for each page. */
public class ReleasedManual {
    private static final Path SAMPLE = Path.of("test-corpora/korean-sample");
    private static final Query APPLE = new TermQuery(new Term("text", "apple"));

    public static void main(String[] args) throws Exception {
        readme();
        models();
        try (IndexWriter writer = fruit(); DirectoryReader reader = DirectoryReader.open(writer)) {
            search(writer, reader);
            python(reader);
            termWeights(reader);
            verify(reader);
            fusionAndFeedback(reader);
        }
        korean();
        commandLine();
        experiments();
    }

    private static void readme() throws IOException {
        String[] texts = {"개봉한 상품도 환불 가능", "개봉한 상품은 환불 불가능"};
        KoreanSearchAnalyzer analyzer = new KoreanSearchAnalyzer();
        try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig(analyzer))) {
            for (String text : texts) {
                Document document = new Document();
                analyzer.addTo(document, "text", text);
                writer.addDocument(document);
            }
            DirectoryReader reader = DirectoryReader.open(writer);
            IndexSearcher searcher = new IndexSearcher(reader);
            searcher.setSimilarity(new OkapiBM25Similarity(1.2f, 0.75f));
            searcher = new ExactSearcher(reader, searcher.getSimilarity());
            int best = searcher.search(analyzer.query("text", "환불 불가능"), 1).scoreDocs[0].doc;
            System.out.println(texts[best]);
        }
    }

    private static void models() {
        Similarity bm25 = new OkapiBM25Similarity(0.9f, 0.4f);
        Similarity same = Models.parse("bm25:k1=0.9,b=0.4");
        Model tuned = Models.parse("bm25").with("variant", "plus");
        System.out.println(bm25.equals(same) + " " + tuned);
        System.out.println(new ClassicTfIdfSimilarity() + " " + SklearnTfIdfSimilarity.unnormalized());
        System.out.println(new SklearnTfIdfSimilarity().needsExactSearcher());
        System.out.println(Models.parse("bm25:rm3=true,fb_terms=20").withoutFeedback());
    }

    private static void search(IndexWriter writer, IndexReader reader) throws IOException {
        IndexSearcher plain = new IndexSearcher(reader);
        plain.setSimilarity(new OkapiBM25Similarity());
        System.out.println(top(plain.search(APPLE, 10)));

        Model model = Models.parse("bm25:k1=1.2,b=0.75");
        try (SearcherManager manager = new SearcherManager(writer, new SearcherFactory() {
            @Override
            public IndexSearcher newSearcher(IndexReader reader, IndexReader previous) throws IOException {
                ExactSearcher searcher = new ExactSearcher(reader, model);
                searcher.weighting("text");
                return searcher;
            }
        })) {
            IndexSearcher managed = manager.acquire();
            System.out.println(top(managed.search(APPLE, 10)));
            manager.release(managed);
        }

        ExactSearcher searcher = new ExactSearcher(reader, model);
        searcher.setPostingsCache(new PostingsCache(1 << 20));
        Query query = new BagOfWordsQuery.Builder()
                .add(new Term("text", "apple"))
                .add(new Term("text", "cat"), 2f)
                .addOptional(new Term("title", "fruit"), 0.5f)
                .build();
        BagOfWordsQuery.Builder builder = new BagOfWordsQuery.Builder();
        builder.add(WeightedField.parseList("title^2:b=0.5,text"), new BytesRef("cat"), 1f);
        List<TopDocs> results = searcher.searchAll(List.of(query, builder.build()), 10);
        System.out.println(top(results.get(0)));
        System.out.println(top(results.get(1)));
    }

    private static void python(IndexReader reader) throws IOException {
        String query = "Apple, banana";
        IndexSearcher searcher = new ExactSearcher(reader, Models.parse("sklearn:sublinear_tf=true,min_df=2"));
        TopDocs top = searcher.search(new QueryBuilder(new SklearnAnalyzer()).createBooleanQuery("text", query), 10);
        System.out.println(top(top));
        System.out.println(terms(new SklearnAnalyzer(1, 2), query));
    }

    private static void termWeights(IndexReader reader) throws IOException {
        TermWeights weights = new TermWeights(new ExactSearcher(reader, Models.parse("sklearn")), "text");
        List<TermVector.Entry> keywords = weights.vector(0).heaviest(10);
        List<ScoreDoc> nearest = weights.similar(weights.vector(new WhitespaceAnalyzer(), "new cat"), 10);
        double cosine = weights.vector(0).cosine(weights.vector(1));
        System.out.println(keywords.get(0).term() + " " + nearest.get(0).doc + " " + (float) cosine);
        System.out.println(weights.vectors(0, 2).size());

        List<String> heaviest = new ArrayList<>();
        try (Directory scratch = FSDirectory.open(Path.of("scratch"));
                DocumentTermMatrix matrix = weights.matrix(scratch)) {
            matrix.forEachRow((row, columns, vector) -> heaviest.add(vector.heaviest(3).get(0).term()));
        }
        System.out.println(heaviest);
    }

    private static void verify(IndexReader reader) throws IOException {
        Model model = Models.parse("tfidf:log=e");
        Explanation explanation = new ExactSearcher(reader, model).explain(APPLE, 0);
        System.out.println(Recomputation.of(explanation).holds());

        ScoreTree tree = ScoreTree.of(explanation);
        OptionalDouble length = tree.value("apple", "L");
        Diagnosis idf = tree.check("apple", "idf", "0.1761");
        Diagnosis score = tree.checkScore("0.304");
        System.out.println(length.getAsDouble() + " " + score.verdict() + " " + score.lines());
        System.out.println(idf.verdict() + " " + idf.causes());

        Comparison comparison = Comparison.of(explanation, new IndexSearcher(reader).explain(APPLE, 0));
        System.out.println(comparison.scoresAgree());

        Counts counts =
                new IndexCounts(reader, 0).of(0, List.of(new IndexCounts.QueryTerm(new Term("text", "apple"), 1, 1)));
        Figure figure = new Figure("score", PrintedNumber.parse("1.216395"), tree.score(), counts);
        System.out.println(Diagnosis.of(model, List.of(figure)).get(0).causes());

        String json = Files.readString(Path.of("test-corpora/engine-responses/opensearch-stock-explain.json"));
        System.out.println(EngineHit.parse(json).get(0).explanation().getValue());
        System.out.println(Verifiable.read(Path.of("test-corpora/worked-examples/e-bm25.yaml"), null).size());
    }

    private static void fusionAndFeedback(IndexReader reader) throws IOException {
        ExactSearcher searcher = new ExactSearcher(reader, Models.parse("bm25"));
        TopDocs apples = searcher.search(APPLE, 10);
        System.out.println(top(Fusion.RRF.fuse(10, apples, apples)));
        HybridSearch hybrid = new HybridSearch("vector", Fusion.weightedSum(1, 2));
        System.out.println(top(hybrid.search(searcher, APPLE, new float[] {1}, 10)));
        System.out.println(top(new Calibration(2, 0).apply(apples)));

        Rm3 rm3 = new Rm3(
                Models.parse("bm25:rm3=true").feedback().orElseThrow(),
                WeightedField.parseList("text"),
                doc -> Map.of(new BytesRef("apple"), 3, new BytesRef("banana"), 1));
        BagOfWordsQuery query = new BagOfWordsQuery.Builder().add(new Term("text", "apple")).build();
        System.out.println(top(searcher.search(rm3.expand(searcher, query), 10)));
    }

    private static void korean() throws IOException {
        Path words = Files.writeString(Path.of("words.txt"), "갤럭시탭 갤럭시 탭\n");
        KoreanSearchAnalyzer korean = KoreanSearchAnalyzer.builder()
                .userDictionary(Files.readString(words), "words.txt")
                .synonyms("휴대폰, 핸드폰", "synonyms")
                .stopWords("방법\n", "stop words")
                .stopTags("E, J, VCP, XSA, XSV", "stop tags")
                .build();
        System.out.println(terms(korean, "보증금을 받는 방법"));
        System.out.println(terms(korean.analyzer(Evidence.BIGRAMS), "보증금").contains("증금"));
        System.out.println(terms(korean.analyzer(Evidence.SYLLABLES), "보증금"));

        Directory directory = new ByteBuffersDirectory();
        try (KoreanBulkWriter writer = new KoreanBulkWriter(directory, new IndexWriterConfig(korean))) {
            for (String text : List.of("전세 보증금을 돌려받는 방법", "핸드폰 케이스", "갤럭시탭 케이스")) {
                Document document = new Document();
                korean.addTo(document, "body", text);
                writer.addDocument(document);
            }
        }
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
            IndexSearcher searcher = new ExactSearcher(reader, Models.parse("bm25"));
            System.out.println(searcher.search(korean.query("body", "보증금 반환"), 1).scoreDocs[0].doc);
            System.out.println(searcher.search(korean.query("body", "휴대폰"), 1).scoreDocs[0].doc);
            BagOfWordsQuery.Builder bag = new BagOfWordsQuery.Builder();
            korean.queryTerms("body", "갤럭시").forEach(term -> bag.add(term.term(), term.weight()));
            System.out.println(searcher.search(bag.build(), 1).scoreDocs[0].doc);
        }

        Analyzer custom = CustomAnalyzer.builder(Path.of("."))
                .withTokenizer("koreanSearch", "userDictionary", "words.txt")
                .addTokenFilter("koreanOtherReading")
                .build();
        System.out.println(terms(custom, "갤럭시탭을"));
        Analyzer syllables = CustomAnalyzer.builder()
                .withTokenizer("koreanSearch", "evidence", "syllables")
                .build();
        System.out.println(terms(syllables, "전세"));
    }

    private static void commandLine() throws IOException {
        Path folder = Path.of("index");
        new Indexer(folder).analysis(Analysis.named("korean")).add(Corpus.read(SAMPLE));
        try (SearchIndex index = SearchIndex.open(folder)) {
            List<Hit> hits = index.searcher(Models.parse("bm25")).search("전세 보증금 반환", 10);
            System.out.println(hits.get(0).id());
        }

        Corpus corpus = Corpus.of(List.of(
                new org.jeoul.experiments.corpus.Document("a", "apple apple banana"),
                new org.jeoul.experiments.corpus.Document("b", "banana cat")));
        try (SearchIndex index = SearchIndex.of(corpus, Analysis.named("whitespace"))) {
            IndexWeights weights = new IndexWeights(index.searcher(Models.parse("tfidf:tf=raw,log=2")));
            System.out.println(Keywords.of(weights, "a", 1).keywords().get(0).word());
            StringWriter matrix = new StringWriter();
            new MatrixWriter(weights, MatrixFormat.SVMLIGHT, false).write(matrix);
            System.out.println(matrix.toString().lines().toList());
        }
    }

    private static void experiments() throws IOException {
        Results results = new Experiment(TestCollection.of(SAMPLE))
                .analyzers("nori", "korean")
                .models("bm25", "bm25:rm3=true")
                .tune(Grid.DEFAULT)
                .run(Path.of("runs"));
        ReportFormat.HTML.write(results, Path.of("report.html"));
        System.out.println(Files.readString(Path.of("report.html")).contains("nori"));

        Path qrels = Path.of("runs/korean-sample.qrels");
        Path run = Path.of("runs/korean-sample.nori_bm25.run");
        double ndcg = Evaluator.of("ndcg_cut.10")
                .evaluate(Judgements.read(qrels), Run.read(run))
                .overall("ndcg_cut.10");
        System.out.println((float) ndcg);

        try (SearchIndex index = SearchIndex.of(Corpus.read(SAMPLE), Analysis.named("nori"))) {
            ModelSearcher searcher = index.searcher(Models.parse("bm25"));
            List<Hit> hits = searcher.search("전세 보증금 반환", 10);
            List<Topic> topics = List.of(new Topic("1", "전세 보증금 반환"), new Topic("2", "김치 끓이는 방법"));
            Judgements judgements = Judgements.of(Map.of("1", Map.of("lease-1", 1), "2", Map.of("food-1", 1)));
            Probabilities fitted = Probabilities.fit(searcher, topics, judgements, null);
            System.out.println(fitted.apply(hits).get(0).score() > 0.5);
            System.out.println(Probabilities.estimate(searcher).apply(hits).get(0).score() > 0.5);
        }
    }

    private static IndexWriter fruit() throws IOException {
        IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig(new WhitespaceAnalyzer()));
        String[] texts = {"apple apple apple banana", "banana cat", "apple cat cat"};
        for (int doc = 0; doc < texts.length; doc++) {
            writer.addDocument(List.of(
                    new TextField("title", doc == 0 ? "fruit" : "cat", Field.Store.NO),
                    new TextField("text", texts[doc], Field.Store.NO),
                    new KnnFloatVectorField("vector", new float[] {doc})));
        }
        return writer;
    }

    private static String top(TopDocs top) {
        return Arrays.stream(top.scoreDocs).map(hit -> hit.doc + "=" + hit.score).toList().toString();
    }

    private static List<String> terms(Analyzer analyzer, String text) throws IOException {
        List<String> terms = new ArrayList<>();
        try (TokenStream tokens = analyzer.tokenStream("text", text)) {
            CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                terms.add(term.toString());
            }
            tokens.end();
        }
        return terms;
    }
}
