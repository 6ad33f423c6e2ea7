package org.jeoul.opensearch;

import org.jeoul.engines.plugin.GuestReader;
import org.opensearch.index.IndexModule;
import org.opensearch.plugins.Plugin;

/** Stands in for a security plugin in the tests on real nodes. */
public final class StandInPlugin extends Plugin {
    @Override
    public void onIndexModule(IndexModule module) {
        module.setReaderWrapper(index -> reader ->
                GuestReader.forUser(index.getThreadPool().getThreadContext().getHeader("X-Opaque-Id"), reader));
    }
}
