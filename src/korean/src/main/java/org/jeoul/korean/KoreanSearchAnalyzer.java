package org.jeoul.korean;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.core.FlattenGraphFilter;
import org.apache.lucene.document.Document;
import org.apache.lucene.search.Query;

/**
 * Korean analysis for search, on Nori's dictionary and model.
 *
 * <p>As an {@link Analyzer} it gives morphemes, with their part of speech as the token type. {@link #addTo} and {@link
 * #query} add the evidence of bigrams, syllables and whole codes, which ranks better under BM25. Thread-safe.
 */
public final class KoreanSearchAnalyzer extends Analyzer {
    /** Keeps a phrase from running from one value of a field into the next. */
    private static final int POSITION_GAP = 100;

    private final Rules rules;
    private final Synonyms synonyms;
    private final Analyzer bigrams;
    private final Analyzer syllables;

    /** An analyzer with no user dictionary, synonyms or stop words. */
    public KoreanSearchAnalyzer() {
        this(builder());
    }

    private KoreanSearchAnalyzer(Builder builder) {
        rules = Rules.of(builder.userDictionaries, builder.stopTags, builder.stopWords);
        synonyms = new Synonyms(builder.synonyms, rules);
        bigrams = new EvidenceAnalyzer(Evidence.BIGRAMS, rules);
        syllables = new EvidenceAnalyzer(Evidence.SYLLABLES, rules);
    }

    /** Starts an analyzer with lists of your own. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Adds a text to a document, as one unstored field for each kind of {@link Evidence}. It may be called again with
     * the same field. The fields are analysed by this analyzer, whichever one the writer has.
     */
    public void addTo(Document document, String field, String text) {
        for (Evidence evidence : Evidence.values()) {
            document.add(new EvidenceField(evidence, analyzer(evidence), field, text));
        }
    }

    /** The query for texts that {@link #addTo} has added under this field. Of a text with more terms than Lucene allows clauses, some 300 syllables, it keeps the heaviest. */
    public Query query(String field, String text) {
        return QueryTerms.toQuery(queryTerms(field, text));
    }

    /** The weighted terms behind {@link #query}, each once. */
    public List<QueryTerm> queryTerms(String field, String text) {
        return QueryTerms.of(rules, synonyms, field, text);
    }

    /** One kind of evidence as a plain analyzer, with offsets. It is closed with this one. */
    public Analyzer analyzer(Evidence evidence) {
        return switch (evidence) {
            case MORPHEMES -> this;
            case BIGRAMS -> bigrams;
            case SYLLABLES -> syllables;
        };
    }

    @Override
    protected TokenStreamComponents createComponents(String fieldName) {
        Tokenizer morphemes = Evidence.MORPHEMES.tokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules);
        TokenStream tokens = synonyms.isEmpty() ? morphemes : new FlattenGraphFilter(synonyms.expand(morphemes));
        return new TokenStreamComponents(morphemes, new OtherReadingFilter(tokens));
    }

    @Override
    protected TokenStream normalize(String fieldName, TokenStream in) {
        return new FoldingFilter(in);
    }

    @Override
    public int getPositionIncrementGap(String fieldName) {
        return POSITION_GAP;
    }

    @Override
    public void close() {
        bigrams.close();
        syllables.close();
        super.close();
    }

    /**
     * Collects lists, each as its text and a name for error messages, such as the file's. Every method may be called
     * more than once. A {@code #} at the start of a line or after a space starts a comment.
     */
    public static final class Builder {
        private final List<RuleFile> userDictionaries = new ArrayList<>();
        private final List<RuleFile> synonyms = new ArrayList<>();
        private final List<RuleFile> stopWords = new ArrayList<>();
        private final List<RuleFile> stopTags = new ArrayList<>();

        private Builder() {}

        /** Nouns in Nori's format: one on each line, followed by its parts if it is a compound. */
        public Builder userDictionary(String text, String source) {
            userDictionaries.add(new RuleFile(text, source));
            return this;
        }

        /** Rules in Solr's format: {@code a, b} for equivalents and {@code a => b} for a replacement. */
        public Builder synonyms(String text, String source) {
            synonyms.add(new RuleFile(text, source));
            return this;
        }

        /** Words to leave out of all the evidence, separated by lines, spaces or commas. */
        public Builder stopWords(String text, String source) {
            stopWords.add(new RuleFile(text, source));
            return this;
        }

        /**
         * Parts of speech to leave out, in place of the default {@code E, J, VCP, XSA, XSV}. {@code E} and {@code J}
         * stand for all endings and all particles.
         */
        public Builder stopTags(String text, String source) {
            stopTags.add(new RuleFile(text, source));
            return this;
        }

        /**
         * Reads the lists.
         *
         * @throws IllegalArgumentException for a bad rule, as {@code source:line: cause}
         */
        public KoreanSearchAnalyzer build() {
            return new KoreanSearchAnalyzer(this);
        }
    }
}
