/** Token streams made from analysed words. Internal. */
@NullMarked
package org.jeoul.korean.evidence;

import org.jspecify.annotations.NullMarked;
