package org.jeoul.korean;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.document.Document;
import org.apache.lucene.search.Query;
import org.jeoul.korean.evidence.FoldingFilter;
import org.jeoul.korean.evidence.MorphemeTokenizer;
import org.jeoul.korean.evidence.OtherReadingFilter;
import org.jeoul.korean.evidence.QuerySynonymFilter;
import org.jeoul.korean.evidence.Synonyms;
import org.jeoul.korean.rules.RuleFile;
import org.jeoul.korean.rules.Rules;

/**
 * Korean analysis for search, on Nori's dictionary and model.
 *
 * <p>As an {@link Analyzer} it gives morphemes, with their part of speech as the token type. {@link #addTo} and {@link
 * #query} add the evidence of bigrams, whole codes and a text's first words, which ranks better under BM25. Thread-safe.
 */
public final class KoreanSearchAnalyzer extends Analyzer {
    /** The model that the weights of {@link #query} were chosen for, as {@code jeoul-similarity} parses it. */
    public static final String MODEL = "bm25:k1=0.7,b=0.6,k1_long=1.5,b_long=1";

    private final Rules rules;
    private final Synonyms synonyms;
    private final Map<Evidence, Analyzer> forDocuments = new EnumMap<>(Evidence.class);

    /** An analyzer with no user dictionary, synonyms or stop words. */
    public KoreanSearchAnalyzer() {
        this(builder());
    }

    private KoreanSearchAnalyzer(Builder builder) {
        super(builder.synonyms.isEmpty() ? GLOBAL_REUSE_STRATEGY : QuerySynonymFilter.REUSE_STRATEGY);
        rules = Rules.of(builder.userDictionaries, builder.stopTags, builder.stopWords);
        synonyms = new Synonyms(builder.synonyms, rules);
        for (Evidence evidence : Evidence.values()) {
            forDocuments.put(evidence, new EvidenceAnalyzer(evidence, rules));
        }
    }

    /** Starts an analyzer with lists of your own. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Adds a text to a document, as one unstored field for each of {@link Evidence#SEARCHED}. It may be called again with
     * the same field. The fields are analysed by this analyzer, whichever one the writer has.
     */
    public void addTo(Document document, String field, String text) {
        for (Evidence evidence : Evidence.SEARCHED) {
            document.add(new EvidenceField(evidence, forDocuments(evidence), field, text));
        }
    }

    /** The query for texts that {@link #addTo} has added under this field. A hit holds at least one of its words. */
    public Query query(String field, String text) {
        return queryBuilder().field(field).analyze(text);
    }

    /** The weighted terms behind {@link #query}, each once. Alone they make looser hits than it does. */
    public List<QueryTerm> queryTerms(String field, String text) {
        return queryBuilder().field(field).analyze(text).terms();
    }

    /** Starts a query with several fields, an operator or respelling. */
    public KoreanQueryBuilder queryBuilder() {
        return new KoreanQueryBuilder(rules, synonyms);
    }

    /** The same with other synonyms than this analyzer's: a query that has a key also searches for each of its values. */
    public KoreanQueryBuilder queryBuilder(Map<String, List<String>> otherSynonyms) {
        return new KoreanQueryBuilder(rules, new Synonyms(otherSynonyms, rules));
    }

    /**
     * A new tokenizer of one kind of evidence, for a chain of your own. It knows no synonyms, and leaves a word's other
     * readings to {@link KoreanOtherReadingFilterFactory}.
     */
    public Tokenizer tokenizer(Evidence evidence) {
        return evidence.tokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules);
    }

    /** One kind of evidence as a plain analyzer, with offsets. It is closed with this one. */
    public Analyzer analyzer(Evidence evidence) {
        return evidence == Evidence.MORPHEMES ? this : forDocuments(evidence);
    }

    private Analyzer forDocuments(Evidence evidence) {
        return Objects.requireNonNull(forDocuments.get(evidence));
    }

    @Override
    protected TokenStreamComponents createComponents(String fieldName) {
        if (synonyms.isEmpty()) {
            Tokenizer morphemes = new MorphemeTokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules);
            return new TokenStreamComponents(morphemes, new OtherReadingFilter(morphemes));
        }
        Tokenizer morphemes = new MorphemeTokenizer(QuerySynonymFilter.ATTRIBUTE_FACTORY, rules);
        return new TokenStreamComponents(morphemes, new QuerySynonymFilter(morphemes, synonyms));
    }

    @Override
    protected TokenStream normalize(String fieldName, TokenStream in) {
        return new FoldingFilter(in);
    }

    @Override
    public int getPositionIncrementGap(String fieldName) {
        return EvidenceAnalyzer.POSITION_GAP;
    }

    @Override
    public void close() {
        forDocuments.values().forEach(Analyzer::close);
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

        private Consumer<String> warnings = RuleFile::log;

        private Builder() {}

        private RuleFile file(String text, String source) {
            return new RuleFile(text, source, warning -> warnings.accept(warning));
        }

        /** Says where the warnings of {@link #build} go, each as {@code source:line: cause}. The default is the log. */
        public Builder warnings(Consumer<String> warnings) {
            this.warnings = warnings;
            return this;
        }

        /** Nouns in Nori's format: one on each line, followed by its parts if it is a compound. */
        public Builder userDictionary(String text, String source) {
            userDictionaries.add(file(text, source));
            return this;
        }

        /** Rules for queries, in Solr's format: {@code a, b} for equivalents, and {@code a => b} for one way. */
        public Builder synonyms(String text, String source) {
            synonyms.add(file(text, source));
            return this;
        }

        /** Words to leave out of all the evidence, separated by lines or commas, or as a JSON array. */
        public Builder stopWords(String text, String source) {
            stopWords.add(file(text, source));
            return this;
        }

        /**
         * Parts of speech to leave out, in place of the default {@code E, J, VCP, XSA, XSV}. {@code E} and {@code J}
         * stand for all endings and all particles.
         */
        public Builder stopTags(String text, String source) {
            stopTags.add(file(text, source));
            return this;
        }

        /**
         * Reads the lists. An odd rule gets a warning, and does not keep the others from working.
         *
         * @throws IllegalArgumentException for an unknown tag, as {@code source:line: cause}
         */
        public KoreanSearchAnalyzer build() {
            return new KoreanSearchAnalyzer(this);
        }
    }
}
