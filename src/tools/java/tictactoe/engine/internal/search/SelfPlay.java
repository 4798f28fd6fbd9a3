package tictactoe.engine.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.engine.Position;
import tictactoe.engine.internal.board.Clock;
import tictactoe.engine.internal.board.MoveList;

/** Games of the search against itself on 15×15. It counts nodes, so a seed gives the same games. */
final class SelfPlay {
  /**
   * A position that was searched.
   *
   * @param game the game up to the position
   * @param move the move that the search chose
   * @param score the search's score, for the mover
   */
  record Sample(Game game, int move, int score) {}

  private static final Rules RULES = Rules.of(15, 15);
  private static final int OPENING_SPAN = 6;

  /** A longer game is all but tied. */
  private static final int MAX_MOVES = 110;

  private final Weights weights;
  private final int nodesAMove;

  SelfPlay(Weights weights, int nodesAMove) {
    this.weights = weights;
    this.nodesAMove = nodesAMove;
  }

  /** Three to six marks at random, close together, anywhere on the board. */
  static Game opening(Random random) {
    Game game = Game.from(Board.empty(RULES), Mark.X);
    int corners = RULES.columns() - OPENING_SPAN + 1;
    int corner = random.nextInt(corners) * RULES.columns() + random.nextInt(corners);
    int marks = 3 + random.nextInt(4);
    while (game.cursor() < marks) {
      int cell =
          corner + random.nextInt(OPENING_SPAN) * RULES.columns() + random.nextInt(OPENING_SPAN);
      game = game.canPlay(cell) ? game.play(cell) : game;
    }
    return game;
  }

  /** Plays until the search sees who wins. A forced block gives no sample. */
  List<Sample> play(Game opening) {
    List<Sample> samples = new ArrayList<>();
    Game game = opening;
    while (game.result() == Result.OPEN && game.cursor() < MAX_MOVES) {
      ShapeBoard board = new ShapeBoard(Position.of(game), weights);
      if (board.other().has(Threat.WIN)) {
        game = game.play(board.other().nextCellWith(Threat.WIN, 0));
        continue;
      }
      Sample sample = search(game, board);
      samples.add(sample);
      if (StaticScore.isDecided(sample.score())) {
        break;
      }
      game = game.play(sample.move());
    }
    return samples;
  }

  private Sample search(Game game, ShapeBoard board) {
    MoveList choices = new MoveList(board.cellCount);
    for (int cell : game.board().blanks()) {
      choices.add(cell, 0);
    }
    Clock clock = new Clock(1, () -> 0); // Its time stands still.
    AlphaBetaSearch search = new AlphaBetaSearch(board, weights, choices, clock);
    clock.startSlice();
    for (int depth = 0;
        depth <= AlphaBetaSearch.MAX_DEPTH && search.nodes() < nodesAMove;
        depth++) {
      search.deepenTo(depth);
    }
    return new Sample(game, search.bestMove(), search.bestScore());
  }
}
