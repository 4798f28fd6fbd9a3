package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.check.driver.Script;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.internal.Dice;

/** Plays games against a program, in one of its ways to play. */
final class Match {
  /** A computer that searches is slow, and can be led to few endings. */
  private static final int GAMES_AGAINST_A_SEARCH = 6;

  /** A page or window takes far longer to start, and gets one round. */
  private static final int CONSOLE_ROUNDS = 3;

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
    return games;
  }

  /** Plays both sides of each game, and then one move more if there is room for it. */
  void play(List<List<Integer>> plan) {
    List<List<Integer>> extended = new ArrayList<>();
    List<Script> scripts = new ArrayList<>();
    for (List<Integer> game : plan) {
      List<Integer> cells = new ArrayList<>(game);
      for (int cell = 0; cell < 9 && cells.size() == game.size(); cell++) {
        if (!game.contains(cell)) {
          cells.add(cell);
        }
      }
      extended.add(cells);
      scripts.add(controls.script(controls.opening().seed(), cells));
    }
    List<Run> runs = runner.runAll(scripts);
    for (int i = 0; i < runs.size(); i++) {
      games.add(PlayedGame.follow(controls, runs.get(i), extended.get(i)));
    }
  }

  /** Steers for each ending in turn, with a new seed for each game. */
  void playTheComputer(boolean searches) {
    Map<Mark, List<Steering>> goals = new HashMap<>();
    int endings = goals.computeIfAbsent(controls.firstMark(), Steering::all).size();
    int rounds = controls.display() instanceof GridDisplay ? 1 : CONSOLE_ROUNDS;
    int count = searches ? GAMES_AGAINST_A_SEARCH : rounds * endings;
    for (int seed = 1; seed <= count && !runner.isWornOut(); seed++) {
      Dice dice = new Dice(seed);
      List<Integer> cells = new ArrayList<>();
      PlayedGame played = replay(seed, cells);
      while (takesAMove(played, cells.size())) {
        Game game = played.reached();
        List<Steering> steering = goals.computeIfAbsent(game.toMove(), Steering::all);
        cells.add(steering.get((seed - 1) % endings).move(game, dice));
        played = replay(seed, cells);
      }
      games.add(played);
    }
  }

  /** It also takes one after the end, to see whether the program does. */
  private static boolean takesAMove(PlayedGame played, int moves) {
    boolean allCount = played.lastCounted() == moves - 1;
    boolean isOverrun = moves > 0 && allCount && played.turns().get(moves - 1).isOverrun();
    return allCount && !isOverrun && played.run().waits() && !played.reached().board().isFull();
  }

  private PlayedGame replay(int seed, List<Integer> cells) {
    return PlayedGame.follow(controls, runner.run(controls.script(seed, cells)), cells);
  }
}
