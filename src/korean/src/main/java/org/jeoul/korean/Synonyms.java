package org.jeoul.korean;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.ParseException;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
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
        try (Analyzer morphemes = new EvidenceAnalyzer(Evidence.MORPHEMES, rules)) {
            SolrSynonymParser parser = new SolrSynonymParser(true, true, morphemes);
            files.forEach(file -> file.forEachRule(rule -> parse(parser, rule)));
            SynonymMap map = parser.build();
            return map.fst == null ? null : map;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
