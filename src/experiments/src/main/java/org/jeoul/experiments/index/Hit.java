package org.jeoul.experiments.index;

/**
 * A document that a search found.
 *
 * @param doc its number in the {@link SearchIndex}
 */
public record Hit(int doc, String id, float score) {}
