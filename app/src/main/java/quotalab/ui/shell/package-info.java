/** The window, navigation, and the wiring of the screens. */
@NullMarked
package quotalab.ui.shell;

import org.jspecify.annotations.NullMarked;
