/** What a program shows of itself, and the ways to call one of its functions. */
@NullMarked
package tictactoe.check.calling;

import org.jspecify.annotations.NullMarked;
