package org.jeoul.korean;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.ParseException;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.synonym.SynonymMap;
import org.jspecify.annotations.Nullable;

/** Solr-format synonym rules, split into morphemes as the text will be. */
final class Synonyms {
    private final @Nullable SynonymMap map;

    Synonyms(List<RuleFile> files, Rules rules) {
        map = files.isEmpty() ? null : parse(files, rules);
    }

    private static @Nullable SynonymMap parse(List<RuleFile> files, Rules rules) {
        try (Analyzer morphemes = ruleAnalyzer(rules)) {
            SolrSynonymParser parser = new SolrSynonymParser(true, true, morphemes);
            files.forEach(file -> file.forEachRule(rule -> parse(parser, rule)));
            SynonymMap map = parser.build();
            return map.fst == null ? null : map;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In a rule, a word that may be a noun is one: 하자 must not make every form of 하다 a synonym of 결함. */
    private static Analyzer ruleAnalyzer(Rules rules) {
        return new Analyzer() {
            @Override
            protected TokenStreamComponents createComponents(String fieldName) {
                WordTokenizer morphemes = new MorphemeTokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, rules);
                OtherReadingAttribute otherReading = OtherReadingAttribute.addTo(morphemes);
                return new TokenStreamComponents(morphemes, new TokenFilter(morphemes) {
                    @Override
                    public boolean incrementToken() throws IOException {
                        boolean hasToken = input.incrementToken();
                        String other = otherReading.term();
                        if (hasToken
                                && other != null
                                && other.length() > morphemes.term.length()
                                && otherReading.tag().isNoun()) {
                            morphemes.term.setEmpty().append(other);
                        }
                        return hasToken;
                    }
                });
            }
        };
    }

    private static void parse(SolrSynonymParser parser, String rule) {
        if (rule.startsWith("=>") || rule.endsWith("=>")) {
            throw new IllegalArgumentException("bad synonym rule '" + rule + "': => needs words on both sides");
        }
        try {
            parser.parse(new StringReader(rule));
        } catch (ParseException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IllegalArgumentException("bad synonym rule '" + rule + "': " + cause.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isEmpty() {
        return map == null;
    }

    /** The morphemes with their synonyms, as a graph. */
    TokenStream expand(TokenStream morphemes) {
        return map == null ? morphemes : new SynonymGraphFilter(morphemes, map, false);
    }
}
