package org.jeoul.opensearch;

import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.search.Query;
import org.jeoul.engine.Scorers;
import org.opensearch.index.query.ParsedQuery;
import org.opensearch.index.shard.SearchOperationListener;
import org.opensearch.search.SearchService;
import org.opensearch.search.internal.SearchContext;

/** Tells a {@code jeoul_match} how many hits a request keeps, if nothing else in the request reads scores or drops hits. */
record TopHitsListener(Scorers scorers) implements SearchOperationListener {
    @Override
    public void onPreQueryPhase(SearchContext search) {
        Query top = scorers.forTop(search.query(), search.from() + search.size());
        if (top != null && onlyRanks(search)) {
            search.parsedQuery(new ParsedQuery(top, search.parsedQuery()));
        }
    }

    private static boolean onlyRanks(SearchContext search) {
        return Stream.of(
                                search.sort(),
                                search.aggregations(),
                                search.collapse(),
                                search.minimumScore(),
                                search.parsedPostFilter(),
                                search.searchAfter(),
                                search.scrollContext())
                        .allMatch(Objects::isNull)
                && search.rescore().isEmpty()
                && search.queryCollectorManagers().isEmpty()
                && search.terminateAfter() == SearchContext.DEFAULT_TERMINATE_AFTER
                && SearchService.NO_TIMEOUT.equals(search.timeout());
    }
}
