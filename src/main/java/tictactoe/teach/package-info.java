/** The scan for a winner, the game tree and the puzzles, as plain data. */
@NullMarked
package tictactoe.teach;

import org.jspecify.annotations.NullMarked;
