package org.jeoul.search.fusion;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.KnnFloatVectorQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.VectorUtil;
import org.jspecify.annotations.Nullable;

/**
 * Fuses a keyword ranking with Lucene's nearest-neighbour search.
 *
 * @param field the {@code KnnFloatVectorField} that holds the documents' vectors
 * @param fusion how to join the two rankings; of two weights, the first is the keywords'
 */
public record HybridSearch(String field, Fusion fusion) {
    /** Both rankings are at least this long, so that the first ten hits do not depend on how many are asked for. */
    private static final int WINDOW = 1000;

    // The numbers of the two rankings.
    private static final int KEYWORDS = 0;
    private static final int VECTOR = 1;

    /**
     * Returns the best {@code k} documents by both kinds of evidence. The keyword query's filters and exclusions bind
     * the nearest neighbours too, and so do its required clauses on fields that are not full text.
     *
     * @throws IllegalArgumentException if the index has no vectors, or vectors of another dimension
     */
    public TopDocs search(IndexSearcher searcher, Query keywords, float[] vector, int k) throws IOException {
        return fusion.fuse(k, rankings(searcher, keywords, vector, k));
    }

    /**
     * Explains the scores of the hits that {@link #search} returns for the same arguments, in their order. A fused score
     * depends on the other hits, so there is no explaining one document alone.
     */
    public List<Explanation> explain(IndexSearcher searcher, Query keywords, float[] vector, int k) throws IOException {
        TopDocs[] rankings = rankings(searcher, keywords, vector, k);
        List<ScoreDoc> hits = List.of(fusion.fuse(k, rankings).scoreDocs);
        Set<Integer> docs = hits.stream().map(hit -> hit.doc).collect(Collectors.toSet());
        IOFunction<ScoreDoc, Explanation> keywordScore = hit -> Explanation.match(
                hit.score, "score, for the keywords, result of:", searcher.explain(keywords, hit.doc));
        IOFunction<ScoreDoc, Explanation> vectorScore =
                hit -> Explanation.match(hit.score, "score, Lucene's similarity of the two vectors");
        List<Map<Integer, Explanation>> parts = List.of(
                fusion.explain("keywords", KEYWORDS, rankings[KEYWORDS], docs, keywordScore),
                fusion.explain("vector", VECTOR, rankings[VECTOR], docs, vectorScore));
        return hits.stream()
                .map(hit -> Explanation.match(
                        hit.score,
                        "score, fused by " + fusion.method() + ", sum of:",
                        parts.stream()
                                .flatMap(part -> Stream.ofNullable(part.get(hit.doc)))
                                .toList()))
                .toList();
    }

    private TopDocs[] rankings(IndexSearcher searcher, Query keywords, float[] vector, int k) throws IOException {
        TopDocs[] rankings = new TopDocs[2];
        rankings[VECTOR] = nearest(searcher, vector, Math.max(k, WINDOW), new Restrictions(searcher).of(keywords));
        rankings[KEYWORDS] = searcher.search(keywords, Math.max(k, WINDOW));
        return rankings;
    }

    /** Returns the {@code k} documents nearest to the vector: one half of {@link #search}. */
    public TopDocs nearest(IndexSearcher searcher, float[] vector, int k) throws IOException {
        return nearest(searcher, vector, k, null);
    }

    private TopDocs nearest(IndexSearcher searcher, float[] vector, int k, @Nullable Query filter) throws IOException {
        check(searcher.getIndexReader(), vector);
        int wanted = Math.min(k, searcher.getIndexReader().maxDoc());
        return searcher.search(new KnnFloatVectorQuery(field, vector, wanted, filter), wanted);
    }

    /** Throws an {@link IllegalArgumentException} unless the vector can be compared with those of the index. */
    public void check(IndexReader reader, float[] vector) {
        FieldInfo info = FieldInfos.getMergedFieldInfos(reader).fieldInfo(field);
        if (info == null || info.getVectorDimension() == 0) {
            throw new IllegalArgumentException("the query has a vector, but no document has one in '" + field + "'");
        }
        if (info.getVectorDimension() != vector.length) {
            throw new IllegalArgumentException("the query's vector has " + vector.length
                    + " dimensions, but the documents' have " + info.getVectorDimension());
        }
        if (info.getVectorSimilarityFunction() == VectorSimilarityFunction.COSINE
                && VectorUtil.dotProduct(vector, vector) == 0) {
            throw new IllegalArgumentException("the query's vector is all zeros, so it has no cosine with another");
        }
    }
}
