package tictactoe.teach;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.engine.Engine;
import tictactoe.engine.MoveAnalysis;
import tictactoe.engine.Position;
import tictactoe.internal.Dice;

/** Makes up boards for puzzles, by random play. */
public final class PuzzleBoards {
  /** Under some rules a kind of board never comes up, so the tries end after so many moves. */
  private static final int MOVE_BUDGET = 1800;

  /** A question for a move is an endgame, so that every answer is proved at once. */
  private static final int FEWEST_BLANKS = 3;

  private static final int MOST_BLANKS = 7;

  private final Game start;
  private final int cells;
  private final int maxTries;
  private final Dice dice;
  private final Set<Board> asked = new HashSet<>();

  public PuzzleBoards(Game start, Dice dice) {
    this.start = start;
    this.dice = dice;
    cells = start.board().rules().cellCount();
    maxTries = MOVE_BUDGET / cells;
  }

  /** A board for "Who has won?". The four answers are equally likely. */
  public Board whoWon() {
    Result[] answers = {Result.X, Result.O, Result.TIE, Result.OPEN};
    Result wanted = answers[dice.roll(answers.length)];
    Game game = start;
    for (int tries = 0; tries == 0 || (game.result() != wanted && tries < maxTries); tries++) {
      game = play(wanted == Result.OPEN ? cells - 1 - dice.roll(cells / 2) : cells);
    }
    return game.board();
  }

  /** An open board on which the choice of move matters, and that has not been asked about. */
  public Board bestMove() {
    for (int tries = 0; tries < maxTries; tries++) {
      int blanks = FEWEST_BLANKS + dice.roll(MOST_BLANKS - FEWEST_BLANKS + 1);
      Game game = play(cells - blanks);
      if (game.result() == Result.OPEN && hasAWrongMove(game) && asked.add(game.board())) {
        return game.board();
      }
    }
    if (asked.isEmpty()) {
      return start.board();
    }
    asked.clear(); // Every board has come up, so they begin again.
    return bestMove();
  }

  private static boolean hasAWrongMove(Game game) {
    List<MoveAnalysis> moves = Engine.analyze(Position.of(game), Engine.DEFAULT_TIME_MS).finish();
    for (MoveAnalysis move : moves) {
      if (move.value() != moves.get(0).value()) {
        return true;
      }
    }
    return false;
  }

  private Game play(int moves) {
    Game game = start;
    while (game.cursor() < moves && game.result() == Result.OPEN) {
      int[] blanks = game.board().blanks();
      game = game.play(blanks[dice.roll(blanks.length)]);
    }
    return game;
  }
}
