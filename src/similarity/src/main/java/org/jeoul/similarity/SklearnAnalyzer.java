package org.jeoul.similarity;

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;

/**
 * The terms that scikit-learn's {@code TfidfVectorizer} finds by default: the text is put in lower case, and each run
 * of two or more word characters is a word, both as Python defines them. Like scikit-learn, it drops words of one
 * character, Korean nouns such as 배 and 집 among them.
 *
 * <p>An n-gram is its words joined by single spaces. It takes a position of its own, so that it counts in a document's
 * length and no query builder mistakes it for a synonym; phrase queries therefore need the default, single words.
 *
 * <p>A term longer than an index allows (32,766 bytes) is replaced by its beginning and a digest of the whole, which
 * leaves every score as it is.
 */
public final class SklearnAnalyzer extends Analyzer {
    private final int minWords;
    private final int maxWords;

    /** Single words, as with scikit-learn's default {@code ngram_range=(1, 1)}. */
    public SklearnAnalyzer() {
        this(1, 1);
    }

    /** Every run of {@code minWords} to {@code maxWords} words, as with {@code ngram_range=(minWords, maxWords)}. */
    public SklearnAnalyzer(int minWords, int maxWords) {
        if (minWords < 1 || maxWords < minWords) {
            throw new IllegalArgumentException(
                    "illegal ngram_range (" + minWords + ", " + maxWords + "), must have 1 <= min <= max");
        }
        this.minWords = minWords;
        this.maxWords = maxWords;
    }

    @Override
    protected TokenStreamComponents createComponents(String fieldName) {
        return new TokenStreamComponents(new SklearnTokenizer(minWords, maxWords));
    }

    @Override
    protected TokenStream normalize(String fieldName, TokenStream in) {
        return new LowerCaseFilter(in);
    }
}
