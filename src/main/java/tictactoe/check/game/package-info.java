/** Plays a whole program as a person would. Start at {@link tictactoe.check.game.Referee}. */
@NullMarked
package tictactoe.check.game;

import org.jspecify.annotations.NullMarked;
