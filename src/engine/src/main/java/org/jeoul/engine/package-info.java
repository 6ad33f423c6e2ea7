/**
 * What the OpenSearch and Elasticsearch plugins share. Nothing here knows an engine's classes: settings arrive as
 * {@link org.jeoul.engine.EngineSettings}, and an {@link IllegalArgumentException} becomes the engine's 400.
 */
@NullMarked
package org.jeoul.engine;

import org.jspecify.annotations.NullMarked;
