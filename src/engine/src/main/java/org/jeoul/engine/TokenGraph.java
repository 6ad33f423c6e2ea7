package org.jeoul.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.util.BytesRef;

/** The tokens of a query. Synonyms make them a graph, in which each path is one way to say the same. */
record TokenGraph(List<Token> tokens) {
    /** Overlapping tokens, such as shingles, give a number of paths that is exponential in the text's length. */
    private static final int MOST_PATHS = 4096;

    /** A term that leads from one position to another, and its offsets in the text. */
    record Token(BytesRef term, int from, int to, int start, int end) {}

    /** A part of the text that no token reaches into or out of, and the ways to say it. */
    record Stretch(int start, int end, List<List<BytesRef>> paths) {
        static Stretch of(List<Token> tokens, List<List<BytesRef>> paths) {
            return new Stretch(
                    tokens.stream().mapToInt(Token::start).min().orElseThrow(),
                    tokens.stream().mapToInt(Token::end).max().orElseThrow(),
                    paths);
        }
    }

    static TokenGraph ofQuery(Analyzer analyzer, String field, String text) throws IOException {
        TokenStream stream = analyzer.tokenStream(field, text);
        stream.addAttribute(PositionLengthAttribute.class); // as a query parser does, to be given synonyms
        return read(stream);
    }

    /** Reads and closes a stream. */
    static TokenGraph read(TokenStream stream) throws IOException {
        try (stream) {
            TermToBytesRefAttribute term = stream.getAttribute(TermToBytesRefAttribute.class);
            PositionLengthAttribute length = stream.getAttribute(PositionLengthAttribute.class);
            PositionIncrementAttribute increment = stream.addAttribute(PositionIncrementAttribute.class);
            OffsetAttribute offsets = stream.addAttribute(OffsetAttribute.class);
            List<Token> tokens = new ArrayList<>();
            stream.reset();
            for (int position = 0; stream.incrementToken(); ) {
                position += increment.getPositionIncrement();
                tokens.add(new Token(
                        BytesRef.deepCopyOf(term.getBytesRef()),
                        position,
                        position + (length == null ? 1 : length.getPositionLength()),
                        offsets.startOffset(),
                        offsets.endOffset()));
            }
            stream.end();
            return new TokenGraph(tokens);
        }
    }

    List<Stretch> stretches() {
        List<Stretch> stretches = new ArrayList<>();
        int first = 0;
        int reach = 0;
        for (int i = 0; i < tokens.size(); i++) {
            reach = Math.max(reach, tokens.get(i).to);
            if (i + 1 == tokens.size() || tokens.get(i + 1).from >= reach) {
                addStretches(tokens.subList(first, i + 1), stretches);
                first = i + 1;
            }
        }
        return stretches;
    }

    private static void addStretches(List<Token> tokens, List<Stretch> stretches) {
        Map<Integer, List<Token>> leaving =
                tokens.stream().collect(Collectors.groupingBy(Token::from, TreeMap::new, Collectors.toList()));
        List<List<BytesRef>> paths = new ArrayList<>();
        if (leaving.size() <= MOST_PATHS && addPaths(leaving, tokens.get(0).from, new ArrayList<>(), paths)) {
            stretches.add(Stretch.of(tokens, paths));
            return;
        }
        for (List<Token> stacked : leaving.values()) {
            stretches.add(Stretch.of(
                    stacked, stacked.stream().map(token -> List.of(token.term)).toList()));
        }
    }

    /** Adds each way to go on from a position. False if there are too many. */
    private static boolean addPaths(
            Map<Integer, List<Token>> leaving, int position, List<BytesRef> path, List<List<BytesRef>> paths) {
        List<Token> next = leaving.get(position);
        if (next == null) {
            paths.add(List.copyOf(path));
            return paths.size() <= MOST_PATHS;
        }
        for (Token token : next) {
            path.add(token.term);
            if (!addPaths(leaving, token.to, path, paths)) {
                return false;
            }
            path.remove(path.size() - 1);
        }
        return true;
    }
}
