package tictactoe.check.player;

import tictactoe.check.calling.Situation;
import tictactoe.check.driver.Reply;

/**
 * What a player did in one position.
 *
 * @param situation the position, and the player's mark
 * @param reply what came of the call
 * @param cell where it played, or -1 if it gave no legal move
 */
record Move(Situation situation, Reply reply, int cell) {}
