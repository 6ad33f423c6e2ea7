/** The OpenSearch plugin: an adapter from the engine's extension points to {@link org.jeoul.engine}. */
@NullMarked
package org.jeoul.opensearch;

import org.jspecify.annotations.NullMarked;
