/**
 * Korean analysis and queries, on Nori's dictionary.
 *
 * <p>Start with {@link org.jeoul.korean.KoreanSearchAnalyzer}: {@code addTo} indexes a text, {@code query} searches it,
 * and its builder takes a user dictionary, synonyms and stop lists. As a plain analyzer it gives morphemes to any Lucene
 * query. {@link org.jeoul.korean.KoreanBulkWriter} fills a new index faster, and the two factories serve {@code
 * CustomAnalyzer}.
 *
 * <p>The packages below this one are internal. Each calls only those after it: {@code query} turns a text into terms and conditions, {@code evidence} makes token streams of
 * analysed words, {@code word} analyses and caches a word, {@code rules} reads the user's lists, {@code dictionary} reads
 * Nori's, and {@code text} knows characters.
 */
@NullMarked
package org.jeoul.korean;

import org.jspecify.annotations.NullMarked;
