/** The entry point, which joins the command line to the window. */
@NullMarked
package quotalab;

import org.jspecify.annotations.NullMarked;
