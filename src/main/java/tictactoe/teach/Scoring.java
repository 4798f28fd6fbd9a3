package tictactoe.teach;

import tictactoe.core.Result;

/** What a finished game is worth. Tutorials differ on it, though a tie is 0 in all of them. */
public enum Scoring {
  /** +1 if X wins, and −1 if O does. */
  ONE,
  /** +10 and −10. */
  TEN,
  /** Ten less the depth, so that a side prefers a quick win and a slow loss. */
  DEPTH;

  /** The score of a game that ended so many moves below the root. */
  public int score(Result result, int depth) {
    int worthOfAWin =
        switch (this) {
          case ONE -> 1;
          case TEN -> 10;
          case DEPTH -> 10 - depth;
        };
    return result == Result.X ? worthOfAWin : result == Result.O ? -worthOfAWin : 0;
  }
}
