/** The Simulator screen: a run's buckets, timeline and replies, and the controls that change it. */
@NullMarked
package quotalab.ui.simulator;

import org.jspecify.annotations.NullMarked;
