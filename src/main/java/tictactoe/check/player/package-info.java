/** Finds the function that chooses a move, and tries to beat it. */
@NullMarked
package tictactoe.check.player;

import org.jspecify.annotations.NullMarked;
