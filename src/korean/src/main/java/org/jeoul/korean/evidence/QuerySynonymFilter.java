package org.jeoul.korean.evidence;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.Analyzer.ReuseStrategy;
import org.apache.lucene.analysis.Analyzer.TokenStreamComponents;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.jeoul.korean.evidence.OtherReadingAttribute.OtherReading;
import org.jspecify.annotations.Nullable;

/**
 * Gives synonyms to queries and not to documents, though one analyzer serves both.
 *
 * <p>Synonyms of different lengths form a graph, and an index cannot hold one: it ignores position lengths, so phrases
 * miss and the parts of a synonym match alone. A consumer that can follow a graph, as every query parser does, says so by
 * adding a {@link PositionLengthAttribute}. It gets the graph. Any other gets the morphemes and their other readings.
 */
public final class QuerySynonymFilter extends TokenFilter {
    /** The tokenizer needs this factory, since the usual one packs a position length into every stream. */
    public static final AttributeFactory ATTRIBUTE_FACTORY = AttributeFactory.DEFAULT_ATTRIBUTE_FACTORY;

    /** An attribute cannot be removed, so a stream that has served a query is not used again. */
    public static final ReuseStrategy REUSE_STRATEGY = new ReuseStrategy() {
        @Override
        public @Nullable TokenStreamComponents getReusableComponents(Analyzer analyzer, String field) {
            TokenStreamComponents last = (TokenStreamComponents) getStoredValue(analyzer);
            return last == null || last.getTokenStream().hasAttribute(PositionLengthAttribute.class) ? null : last;
        }

        @Override
        public void setReusableComponents(Analyzer analyzer, String field, TokenStreamComponents components) {
            setStoredValue(analyzer, components);
        }
    };

    /** Lucene makes a phrase of each path through a graph, and every other reading doubles the paths. */
    private static final int MOST_OTHER_READINGS = 4;

    /** A token between two nodes of the graph. */
    private record Edge(int from, int to, String term, String type, int start, int end) {}

    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final TypeAttribute type = addAttribute(TypeAttribute.class);
    private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
    private final PositionIncrementAttribute increment = addAttribute(PositionIncrementAttribute.class);
    private final TokenStream morphemes;
    private final Synonyms synonyms;

    private final List<Edge> edges = new ArrayList<>();
    private int next;
    private int othersLeft;

    public QuerySynonymFilter(TokenStream morphemes, Synonyms synonyms) {
        super(new OtherReadingFilter(morphemes));
        this.morphemes = morphemes;
        this.synonyms = synonyms;
    }

    @Override
    public boolean incrementToken() throws IOException {
        PositionLengthAttribute length = getAttribute(PositionLengthAttribute.class);
        if (length == null) {
            return input.incrementToken();
        }
        if (edges.isEmpty()) {
            build(Position.rest(morphemes));
        }
        if (next == edges.size()) {
            return false;
        }
        Edge edge = edges.get(next);
        clearAttributes();
        term.append(edge.term);
        type.setType(edge.type);
        offsets.setOffset(edge.start, edge.end);
        increment.setPositionIncrement(next == 0 ? 1 : edge.from - edges.get(next - 1).from);
        length.setPositionLength(edge.to - edge.from);
        next++;
        return true;
    }

    private void build(List<Position> positions) {
        List<Synonyms.Match> matches = synonyms.find(positions);
        othersLeft = matches.isEmpty() ? Integer.MAX_VALUE : MOST_OTHER_READINGS;
        int node = 0;
        int done = 0;
        for (Synonyms.Match match : matches) {
            for (; done < match.from(); done++) {
                add(
                        positions.get(done),
                        node,
                        ++node,
                        positions.get(done).start(),
                        positions.get(done).end());
            }
            node = addPaths(positions.subList(done, match.to()), match.synonyms(), node);
            done = match.to();
        }
        for (Position position : positions.subList(done, positions.size())) {
            add(position, node, ++node, position.start(), position.end());
        }
        edges.sort(Comparator.comparingInt(Edge::from));
    }

    /** Lays the synonyms and the words as typed side by side, and returns the node where they meet again. */
    private int addPaths(List<Position> typed, List<Synonyms.Synonym> others, int first) {
        int start = typed.get(0).start();
        int end = typed.get(typed.size() - 1).end();
        int last = first
                + typed.size()
                + others.stream().mapToInt(other -> other.terms().size() - 1).sum();
        int inner = first;
        for (Synonyms.Synonym other : others) {
            for (int i = 0; i < other.terms().size(); i++) {
                int from = i == 0 ? first : inner;
                int to = i + 1 == other.terms().size() ? last : ++inner;
                edges.add(new Edge(from, to, other.terms().get(i), SynonymGraphFilter.TYPE_SYNONYM, start, end));
            }
        }
        for (int i = 0; i < typed.size(); i++) {
            int from = i == 0 ? first : inner;
            add(typed.get(i), from, i + 1 == typed.size() ? last : ++inner, start, end);
        }
        return last;
    }

    private void add(Position position, int from, int to, int start, int end) {
        edges.add(new Edge(from, to, position.term(), position.tag().name(), start, end));
        for (OtherReading other : position.others()) {
            if (othersLeft-- > 0) {
                edges.add(new Edge(from, to, other.term(), other.tag().name(), start, end));
            }
        }
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        edges.clear();
        next = 0;
    }
}
