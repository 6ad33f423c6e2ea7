package org.jeoul.experiments.index;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.jspecify.annotations.Nullable;

/** Works out which analyzer built another program's index, by analysing some of its stored text again. */
final class AnalyzerGuess {
    private static final int SAMPLE_SIZE = 50;

    /** The commonest first, which wins when the sample does not tell two apart. */
    private static final List<String> CANDIDATES =
            List.of("standard", "english", "nori", "cjk", "whitespace", "korean", "sklearn");

    private AnalyzerGuess() {}

    /** Of the analyzers that give only terms that the documents have, the one that gives most; null if none. */
    static @Nullable Analysis of(IndexReader reader) throws IOException {
        Analysis best = null;
        long most = 0;
        for (String name : reader.leaves().isEmpty() ? List.<String>of() : CANDIDATES) {
            Analysis candidate = Analysis.named(name);
            long confirmed = confirmedTokens(reader.leaves().getFirst().reader(), candidate);
            if (confirmed > most) {
                best = candidate;
                most = confirmed;
            }
        }
        return best;
    }

    private static long confirmedTokens(LeafReader segment, Analysis analysis) throws IOException {
        long confirmed = 0;
        for (int doc = 0; doc < segment.maxDoc(); doc += Math.max(1, segment.maxDoc() / SAMPLE_SIZE)) {
            for (IndexableField field : segment.storedFields().document(doc)) {
                FieldInfo info = segment.getFieldInfos().fieldInfo(field.name());
                // A field without frequencies is a keyword, which no analyzer has seen.
                if (field.stringValue() == null || info.getIndexOptions().compareTo(IndexOptions.DOCS) <= 0) {
                    continue;
                }
                for (Token token : Token.all(analysis.analyzer(), field.stringValue())) {
                    PostingsEnum postings = segment.postings(new Term(field.name(), token.term()));
                    if (postings == null || postings.advance(doc) != doc) {
                        return 0;
                    }
                    confirmed++;
                }
            }
        }
        return confirmed;
    }
}
