/** Checks a whole program. Start at {@link tictactoe.check.Checks}. */
@NullMarked
package tictactoe.check;

import org.jspecify.annotations.NullMarked;
