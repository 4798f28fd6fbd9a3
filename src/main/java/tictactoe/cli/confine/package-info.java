/** What each operating system offers, with no set-up, to keep a process in its own folder. */
@NullMarked
package tictactoe.cli.confine;

import org.jspecify.annotations.NullMarked;
