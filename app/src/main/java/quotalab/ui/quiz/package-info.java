/** Quiz: scenario questions with feedback at once. */
@NullMarked
package quotalab.ui.quiz;

import org.jspecify.annotations.NullMarked;
