package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.internal.Dice;

/** Plays games against a program, in one of its ways to play. */
final class Match {
  /** How a computer fares against the moves that beat a function. */
  enum Likeness {
    /** It begins where the function did not, or the other way round. */
    OTHER_SEAT,
    NOT_LOST,
    /** It loses, but by other moves. */
    LOST_OTHERWISE,
    THE_SAME
  }

  private final Runner runner;
  private final Controls controls;

  private final List<PlayedGame> games = new ArrayList<>();

  Match(Runner runner, Controls controls) {
    this.runner = runner;
    this.controls = controls;
  }

  Controls controls() {
    return controls;
  }

  /** Those played so far. */
  List<PlayedGame> games() {
    Announcements said = new Announcements(games);
    List<PlayedGame> followed = new ArrayList<>(games);
    followed.replaceAll(game -> game.withoutAnswerTo(said));
    return followed;
  }

  /**
   * Plays both sides of each game, and then one move more if there is room for it. That is left out
   * once a run has hung, since it may be the answer to a question that sets off the loop.
   */
  void play(List<List<Integer>> plan) {
    for (int index = 0; index < plan.size() && !runner.isWornOut(); index++) {
      List<Integer> game = plan.get(index);
      List<Integer> cells = new ArrayList<>(game);
      for (int cell = 0; cell < 9 && cells.size() == game.size() && !runner.hasHung(); cell++) {
        if (!game.contains(cell)) {
          cells.add(cell);
        }
      }
      games.add(replay(controls.opening().seed(), cells));
    }
  }

  /** Steers for each ending in turn. Each game has its own seed, unless it follows another. */
  void playTheComputer(Steering steering, int count, boolean keepsItsSeed) {
    for (int number = 1; number <= count && !runner.isWornOut(); number++) {
      int seed = keepsItsSeed ? controls.opening().seed() : number;
      Dice dice = new Dice(number);
      List<Integer> cells = new ArrayList<>();
      PlayedGame played = replay(seed, cells);
      while (takesAMove(played, cells.size())) {
        cells.add(steering.move(number - 1, played.reached(), dice));
        played = replay(seed, cells);
      }
      games.add(played);
    }
  }

  /**
   * Tries each move in each position, breadth first, for so many moves. A computer that follows
   * rules has code for each position, which steering alone may never reach.
   */
  void exploreTheComputer(int maxMoves, boolean keepsItsSeed) {
    Set<Board> seen = new HashSet<>();
    List<List<Integer>> lines = new ArrayList<>(List.of(List.of()));
    for (int next = 0; next < lines.size() && !runner.isWornOut(); next++) {
      List<Integer> cells = lines.get(next);
      // With one seed, a computer that picks at random would favour the same cells in every game.
      int seed = controls.opening().seed() + (keepsItsSeed || cells.isEmpty() ? 0 : cells.get(0));
      PlayedGame played = replay(seed, cells);
      Game game = played.reached();
      boolean goesOn = takesAMove(played, cells.size()) && game.result() == Result.OPEN;
      if (goesOn && lines.size() < maxMoves && seen.add(game.board())) {
        for (int cell : game.board().blanks()) {
          List<Integer> longer = new ArrayList<>(cells);
          longer.add(cell);
          lines.add(longer);
        }
      } else if (!goesOn) {
        games.add(played);
      }
    }
  }

  /**
   * Plays the winner's moves of a game, turned and flipped in each way, since a program need not
   * draw its board as it stores it.
   */
  Likeness likenessTo(Game won) {
    int[] moves = won.moves();
    int first = (moves.length - 1) % 2;

    if (controls.hasBegun() != (first == 1)) {
      return Likeness.OTHER_SEAT;
    }
    Likeness likeness = Likeness.NOT_LOST;
    for (int symmetry = 0; symmetry < MoveFormat.SYMMETRIES; symmetry++) {
      int[] turned = new int[moves.length];
      List<Integer> cells = new ArrayList<>();
      for (int index = 0; index < moves.length; index++) {
        turned[index] = MoveFormat.cellOf(moves[index], symmetry);
        if (index % 2 == first) {
          cells.add(turned[index]);
        }
      }
      PlayedGame played = replay(controls.opening().seed(), cells);
      if (played.isWonByAPerson() && Arrays.equals(played.reached().moves(), turned)) {
        return Likeness.THE_SAME;
      }
      likeness = played.isWonByAPerson() ? Likeness.LOST_OTHERWISE : likeness;
    }
    return likeness;
  }

  /** It also takes one after the end, to see whether the program does. */
  private static boolean takesAMove(PlayedGame played, int moves) {
    boolean allCount = played.lastCounted() == moves - 1;
    boolean isOverrun = moves > 0 && allCount && played.turns().get(moves - 1).isOverrun();
    return allCount && !isOverrun && played.run().waits() && !played.reached().board().isFull();
  }

  private PlayedGame replay(int seed, List<Integer> cells) {
    return PlayedGame.follow(controls, runner.run(controls.script(cells).withSeed(seed)), cells);
  }
}
