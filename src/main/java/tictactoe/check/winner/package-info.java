/** Finds and marks the function that says who has won. */
@NullMarked
package tictactoe.check.winner;

import org.jspecify.annotations.NullMarked;
