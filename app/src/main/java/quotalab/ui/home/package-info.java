/** Home: where the learner stands, and one next step. */
@NullMarked
package quotalab.ui.home;

import org.jspecify.annotations.NullMarked;
