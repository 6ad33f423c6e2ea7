/**
 * Scores rankings against relevance judgements, as trec_eval does.
 *
 * <p>Read {@link org.jeoul.experiments.eval.Judgements} and a {@link org.jeoul.experiments.eval.Run}, and give both to
 * an {@link org.jeoul.experiments.eval.Evaluator}. A {@link org.jeoul.experiments.eval.Comparison} tells whether one
 * system's figures differ from another's by more than chance.
 */
@NullMarked
package org.jeoul.experiments.eval;

import org.jspecify.annotations.NullMarked;
