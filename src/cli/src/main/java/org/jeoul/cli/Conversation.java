package org.jeoul.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.jeoul.experiments.corpus.ReadOptions;
import org.jeoul.experiments.corpus.Topic;
import org.jeoul.experiments.index.ModelSearcher;
import org.jeoul.experiments.index.SearchIndex;
import org.jeoul.experiments.io.BadInputException;

/** {@code search --queries -}: gives every line one answer, before it reads the next, from the index's latest commit. */
final class Conversation {
    /** Prints the hits for a query. */
    interface Search {
        void print(ModelSearcher searcher, Topic topic) throws IOException;
    }

    private final IOFunction<SearchIndex, ModelSearcher> searchers;
    private final HitPrinter printer;
    private final ReadOptions reading;
    private ModelSearcher searcher;

    /** Takes over the index, and closes it when a later commit replaces it. */
    Conversation(
            SearchIndex index,
            IOFunction<SearchIndex, ModelSearcher> searchers,
            ReadOptions reading,
            HitPrinter printer)
            throws IOException {
        this.searchers = searchers;
        this.reading = reading;
        this.printer = printer;
        this.searcher = searchers.apply(index);
    }

    /** Returns the exit status, which tells of bad lines only where their answers could not. */
    int answer(InputStream in, Search search) throws IOException {
        InputLines lines = new InputLines(in, Objects.requireNonNullElse(reading.encoding(), UTF_8));
        boolean allGood = true;
        try {
            while (lines.advance()) {
                allGood &= answerLine(lines, search);
                printer.out().flush();
            }
        } finally {
            searcher.index().close();
        }
        return allGood || printer.format() != HitPrinter.Format.TREC ? Jeoul.DONE : Jeoul.BAD_INPUT;
    }

    private boolean answerLine(InputLines lines, Search search) throws IOException {
        String id = Long.toString(lines.place().line());
        try {
            Topic topic = Topic.parse(
                    lines.text(), lines.place(), searcher.index().analysis().reading(reading));
            id = topic.id();
            refresh();
            search.print(searcher, topic);
            return true;
        } catch (BadInputException e) {
            printer.printError(id, Errors.withAdvice(e));
            return false;
        }
    }

    private void refresh() throws IOException {
        SearchIndex earlier = searcher.index();
        SearchIndex later = earlier.openIfChanged();
        if (later != null) {
            try {
                searcher = searchers.apply(later);
            } finally {
                IOUtils.close(searcher.index() == later ? earlier : later);
            }
        }
    }
}
