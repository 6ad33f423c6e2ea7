package org.jeoul.experiments.verify;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.corpus.Corpus;
import org.jeoul.experiments.corpus.Document;
import org.jeoul.experiments.index.Analysis;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.index.Token;
import org.jeoul.similarity.Model;

/** Indexes of one list of documents at a time, one for each analyzer that is asked for. */
final class Indexes implements Closeable {
    /** Analysing more than this again in every other way would keep the user waiting. */
    static final int MAX_CHARACTERS_REANALYSED = 100_000;

    private final Map<String, SearchIndex> open = new HashMap<>();
    private List<Document> documents = List.of();

    @SuppressWarnings("ReferenceEquality") // equal lists would only be indexed again
    SearchIndex of(List<Document> wanted, Analysis analysis) throws IOException {
        if (wanted != documents) {
            close();
            documents = wanted;
        }
        SearchIndex index = open.get(analysis.name());
        if (index == null) {
            index = SearchIndex.of(Corpus.of(wanted), analysis);
            open.put(analysis.name(), index);
        }
        return index;
    }

    /** Indexes a few short documents with each analyzer that somebody may have used instead, if its tokens differ. */
    List<SearchIndex> otherwiseAnalysed(List<Document> wanted, Analysis stated, Model model) throws IOException {
        List<SearchIndex> others = new ArrayList<>();
        if (wanted.stream().mapToLong(Document::length).sum() > MAX_CHARACTERS_REANALYSED) {
            return others;
        }
        boolean korean = wanted.stream()
                .flatMapToInt(document -> document.contents().codePoints())
                .anyMatch(letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.HANGUL);
        // Of analyzers that give the same tokens, the first is named.
        List<String> names = new ArrayList<>(List.of("sklearn", "whitespace", "standard"));
        if (!model.name().equals("sklearn")) {
            names.add(names.removeFirst());
        }
        names.addAll(korean ? List.of("nori", Analysis.DEFAULT_NAME) : List.of("english"));
        List<List<List<String>>> seen = new ArrayList<>(List.of(tokens(wanted, stated)));
        for (String name : names) {
            Analysis analysis = Analysis.named(name);
            List<List<String>> tokens = tokens(wanted, analysis);
            if (!seen.contains(tokens) && !name.equals(stated.name())) {
                seen.add(tokens);
                others.add(of(wanted, analysis));
            }
        }
        return others;
    }

    private static List<List<String>> tokens(List<Document> documents, Analysis analysis) throws IOException {
        List<List<String>> tokens = new ArrayList<>();
        for (Document document : documents) {
            tokens.add(tokens(analysis, document.contents()));
        }
        return tokens;
    }

    static List<String> tokens(Analysis analysis, String text) throws IOException {
        return Token.all(analysis.analyzer(), text).stream().map(Token::term).toList();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(open.values());
        open.clear();
    }
}
