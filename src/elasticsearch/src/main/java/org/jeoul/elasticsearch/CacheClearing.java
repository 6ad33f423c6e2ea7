package org.jeoul.elasticsearch;

import java.util.concurrent.Executor;
import org.elasticsearch.action.admin.indices.cache.clear.TransportClearIndicesCacheAction;
import org.elasticsearch.transport.TransportInterceptor;
import org.elasticsearch.transport.TransportRequest;
import org.elasticsearch.transport.TransportRequestHandler;
import org.jeoul.engine.Scorers;

/** Empties our cache when {@code _cache/clear} reaches this node. The engine has no other way to tell a plugin. */
record CacheClearing(Scorers scorers) implements TransportInterceptor {
    private static final String ON_NODE = TransportClearIndicesCacheAction.TYPE.name() + "[n]";

    @Override
    public <T extends TransportRequest> TransportRequestHandler<T> interceptHandler(
            String action, Executor executor, boolean isForced, TransportRequestHandler<T> handler) {
        if (!action.equals(ON_NODE)) {
            return handler;
        }
        return (request, channel, task) -> {
            scorers.clearCache();
            handler.messageReceived(request, channel, task);
        };
    }
}
