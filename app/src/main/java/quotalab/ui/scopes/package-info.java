/** The Scopes screen: an estate's map and pools, and the ways to change them. */
@NullMarked
package quotalab.ui.scopes;

import org.jspecify.annotations.NullMarked;
