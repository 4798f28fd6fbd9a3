package tictactoe.app.game;

import java.util.function.IntConsumer;
import tictactoe.core.Game;

/**
 * A game with a friend on another device, as it now stands.
 *
 * @param isOver true also after a resignation, which the board does not show
 * @param status whose turn it is, or how the game ended, in the page's language
 * @param onMove takes the person's move. It comes back as the next remote game.
 */
public record RemoteGame(
    Game game, boolean isPersonsTurn, boolean isOver, String status, IntConsumer onMove) {}
