package tictactoe.check.winner;

import tictactoe.check.calling.Situation;
import tictactoe.check.convention.Position;
import tictactoe.check.driver.Reply;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/**
 * A function's answer on one board, beside the right one. Where a board takes several calls, this
 * is the first that went wrong.
 *
 * @param claim what the answer says
 * @param expected the right result; without ties, a tie is {@code OPEN}
 * @param wrong whether the claim is false
 * @param changedBoard whether the function wrote to the board
 */
record MarkedAnswer(
    Situation situation,
    Reply reply,
    Claim claim,
    Result expected,
    boolean wrong,
    boolean changedBoard) {

  boolean failed() {
    return wrong || changedBoard;
  }

  Position position() {
    return situation.position();
  }

  Result result() {
    return position().result();
  }

  /** The side that has won, or {@code BLANK} if neither has. */
  Mark winner() {
    return position().winner();
  }

  boolean isWon() {
    return winner() != Mark.BLANK;
  }

  boolean overlookedAWin() {
    return isWon() && wrong && claim.isNoWin();
  }

  boolean claimedAFalseWin() {
    return wrong && claim.isAWin();
  }
}
