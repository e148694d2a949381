/** The commands. */
@NullMarked
package quotalab.cli;

import org.jspecify.annotations.NullMarked;
