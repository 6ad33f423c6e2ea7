package org.jeoul.experiments.index;

import java.io.IOException;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import org.apache.lucene.analysis.CharArrayMap;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.TaskExecutor;
import org.apache.lucene.search.matchhighlight.BreakIteratorShrinkingAdjuster;
import org.apache.lucene.search.matchhighlight.OffsetRange;
import org.apache.lucene.search.matchhighlight.Passage;
import org.apache.lucene.search.matchhighlight.PassageSelector;
import org.jeoul.korean.Evidence;
import org.jeoul.search.WeightedField;

/** Picks the stretch of a document that best shows why one query found it. */
public final class Highlighter {
    /**
     * A stretch of a document.
     *
     * @param cutBefore whether the document has text before it
     * @param cutAfter whether the document has text after it
     */
    public record Snippet(String text, List<Match> matches, boolean cutBefore, boolean cutAfter) {}

    /** A query's term, between two offsets of a snippet. Any analyzer's words count as morphemes. */
    public record Match(int start, int end, Evidence evidence) {}

    /**
     * A distinct term of the query.
     *
     * @param weight the rarer, the heavier. It is a float, so that a few add up to the same double in any order.
     */
    private record Wanted(int number, Evidence evidence, float weight) {}

    private static final class Marker extends OffsetRange {
        final Wanted wanted;

        Marker(int from, int to, Wanted wanted) {
            super(from, to);
            this.wanted = wanted;
        }

        @Override
        public OffsetRange slice(int from, int to) {
            return new Marker(from, to, wanted);
        }
    }

    /** A long text is analysed in blocks of about this many characters, so that memory does not grow with it. */
    private static final int BLOCK_LENGTH = 1 << 16;

    private final SearchIndex index;
    private final List<String> fields;
    private final Map<Evidence, CharArrayMap<Wanted>> wanted = new EnumMap<>(Evidence.class);

    Highlighter(ModelSearcher searcher, Query query) throws IOException {
        index = searcher.index();
        fields = searcher.fields().stream().map(WeightedField::name).toList();
        IndexReader reader = searcher.lucene().getIndexReader();
        Set<Term> terms = new HashSet<>();
        query.visit(QueryVisitor.termCollector(terms));
        int count = 0;
        for (Evidence evidence : List.of(Evidence.MORPHEMES, Evidence.BIGRAMS)) {
            List<String> names = fields.stream().map(evidence::field).toList();
            for (Term term : terms) {
                int documents = names.contains(term.field()) ? reader.docFreq(term) : 0;
                if (documents > 0) {
                    float weight = (float) (evidence.weight() * Math.log1p((double) reader.maxDoc() / documents));
                    wanted.computeIfAbsent(evidence, unused -> new CharArrayMap<>(terms.size(), false))
                            .merge(
                                    term.text(),
                                    new Wanted(count++, evidence, weight),
                                    (a, b) -> a.weight() < b.weight() ? a : b);
                }
            }
        }
    }

    /** The snippet of each hit, made on all cores. */
    public List<Snippet> snippets(List<Hit> hits, int length) throws IOException {
        List<Callable<Snippet>> tasks = new ArrayList<>();
        hits.forEach(hit -> tasks.add(() -> snippet(hit.doc(), length)));
        return new TaskExecutor(ForkJoinPool.commonPool()).invokeAll(tasks);
    }

    /** At most {@code length} characters of the searched fields. */
    public Snippet snippet(int doc, int length) throws IOException {
        String text = index.storedText(doc, fields);
        Snippet best = null;
        double bestWeight = -1;
        int from = 0;
        do {
            int to = blockEnd(text, from);
            String block = text.substring(from, to);
            List<Marker> markers = markers(block);
            OffsetRange window =
                    block.length() <= length ? new OffsetRange(0, block.length()) : best(block, markers, length);
            List<Marker> shown = markers.stream().filter(window::contains).toList();
            if (weight(shown) > bestWeight) {
                bestWeight = weight(shown);
                best = new Snippet(
                        block.substring(window.from, window.to),
                        matches(shown, window),
                        from + window.from > 0,
                        from + window.to < text.length());
            }
            from = to;
        } while (from < text.length());
        return Objects.requireNonNull(best);
    }

    /** Cuts after white space, unless the second half of the block has none. */
    private static int blockEnd(String text, int from) {
        int limit = from + BLOCK_LENGTH;
        if (limit >= text.length()) {
            return text.length();
        }
        for (int end = limit; end > limit - BLOCK_LENGTH / 2; end--) {
            if (Character.isWhitespace(text.charAt(end - 1))) {
                return end;
            }
        }
        return whole(text, limit);
    }

    /** The offset, or the one before it if it would part a surrogate pair. */
    private static int whole(String text, int offset) {
        return Character.isLowSurrogate(text.charAt(offset)) ? offset - 1 : offset;
    }

    private List<Marker> markers(String text) throws IOException {
        List<Marker> markers = new ArrayList<>();
        for (Map.Entry<Evidence, CharArrayMap<Wanted>> kind : wanted.entrySet()) {
            try (TokenStream tokens =
                    index.analysis().analyzer(kind.getKey()).tokenStream(SearchIndex.CONTENTS, text)) {
                CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
                OffsetAttribute offsets = tokens.addAttribute(OffsetAttribute.class);
                tokens.reset();
                while (tokens.incrementToken()) {
                    Wanted found = kind.getValue().get(term.buffer(), 0, term.length());
                    if (found != null) {
                        markers.add(new Marker(offsets.startOffset(), offsets.endOffset(), found));
                    }
                }
                tokens.end();
            }
        }
        return markers;
    }

    private static List<Match> matches(List<Marker> markers, OffsetRange window) {
        return markers.stream()
                .map(marker -> new Match(marker.from - window.from, marker.to - window.from, marker.wanted.evidence()))
                .sorted(Comparator.comparingInt(Match::start))
                .distinct()
                .toList();
    }

    private static OffsetRange best(String text, List<Marker> markers, int length) {
        Comparator<Passage> weightThenEarliest = Comparator.<Passage>comparingDouble(passage -> weight(passage.markers))
                .thenComparingInt(passage -> -passage.from);
        List<Passage> best = new PassageSelector(
                        weightThenEarliest,
                        new BreakIteratorShrinkingAdjuster(BreakIterator.getWordInstance(Locale.ROOT)))
                .pickBest(text, markers, length, 1);
        return best.isEmpty() ? new OffsetRange(0, whole(text, length)) : best.getFirst();
    }

    /** Each term counts once. This runs for every comparison of two passages, and is much of a search's time. */
    private static double weight(List<? extends OffsetRange> markers) {
        BitSet counted = new BitSet();
        double weight = 0;
        for (OffsetRange marker : markers) {
            Wanted term = ((Marker) marker).wanted;
            weight += counted.get(term.number()) ? 0 : term.weight();
            counted.set(term.number());
        }
        return weight;
    }
}
