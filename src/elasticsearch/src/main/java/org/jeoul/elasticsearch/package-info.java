/** The Elasticsearch plugin: an adapter from the engine's extension points to {@link org.jeoul.engine}. */
@NullMarked
package org.jeoul.elasticsearch;

import org.jspecify.annotations.NullMarked;
