package org.jeoul.opensearch;

import org.jeoul.engine.Scorers;
import org.opensearch.action.admin.indices.cache.clear.ClearIndicesCacheAction;
import org.opensearch.transport.TransportInterceptor;
import org.opensearch.transport.TransportRequest;
import org.opensearch.transport.TransportRequestHandler;

/** Empties our cache when {@code _cache/clear} reaches this node. The engine has no other way to tell a plugin. */
record CacheClearing(Scorers scorers) implements TransportInterceptor {
    private static final String ON_NODE = ClearIndicesCacheAction.NAME + "[n]";

    @Override
    public <T extends TransportRequest> TransportRequestHandler<T> interceptHandler(
            String action, String executor, boolean isForced, TransportRequestHandler<T> handler) {
        if (!action.equals(ON_NODE)) {
            return handler;
        }
        return (request, channel, task) -> {
            scorers.clearCache();
            handler.messageReceived(request, channel, task);
        };
    }
}
