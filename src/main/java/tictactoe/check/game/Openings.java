package tictactoe.check.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.Mark;

/**
 * Gets past a program's questions to a game. It tries the answers that are likeliest first, and
 * stops on each path as soon as a move lands.
 */
final class Openings {
  private static final int MAX_QUESTIONS = 12;
  private static final int MAX_TRIED = 24;

  /** Once two people can play, so many more questions are tried for other kinds of game. */
  private static final int MORE_TRIED = 8;

  private static final int RUNS_IN_A_SHORT_SEARCH = 50;

  /** Says how to play from where a run waits, or null if the program takes no move yet. */
  interface Probe {
    @Nullable Controls tryAt(Run opening);
  }

  /**
   * A question that some answers lead to.
   *
   * @param cost grows with each answer, and more with each that was not the likeliest
   */
  private record Question(Run run, int depth, int cost) {}

  private final Runner runner;
  private final Questions questions;
  private final Probe probe;
  private final List<Question> open = new ArrayList<>();
  private final Map<List<Object>, Controls> byKind = new LinkedHashMap<>();

  private int triesLeft = MAX_TRIED;

  /** Takes the run that waits at the first question. */
  Openings(Runner runner, Run start, Probe probe) {
    this.runner = runner;
    this.questions = new Questions(runner, start);
    this.probe = probe;
    for (Run run : questions.first()) {
      open.add(new Question(run, 0, open.size()));
    }
  }

  /** Searches until two people can play, or there is nothing left to try. */
  void findTwoPlayers() {
    while (hasMore() && (byKind.isEmpty() || ways().get(0).hasComputer())) {
      keep(tryNext());
    }
  }

  /** Searches on, for other kinds of game. Some may be slow, so play the first before that. */
  void findTheRest() {
    triesLeft = Math.min(triesLeft, MORE_TRIED);
    while (hasMore()) {
      keep(tryNext());
    }
  }

  /** A way to play each kind of game that has been found, with two people's first. */
  List<Controls> ways() {
    List<Controls> ways = new ArrayList<>(byKind.values());
    ways.sort((a, b) -> Boolean.compare(a.hasComputer(), b.hasComputer()));
    return ways;
  }

  List<Controls> computers() {
    List<Controls> computers = ways();
    computers.removeIf(way -> !way.hasComputer());
    return computers;
  }

  private void keep(@Nullable Controls way) {
    // With a mark that no computer made, the last answer was taken for a move.
    if (way != null && (way.hasComputer() || !way.hasBegun())) {
      byKind.putIfAbsent(kindOf(way), way);
    }
  }

  /**
   * Two moves tell the marks and who begins. They mostly threaten the top row or the left column,
   * which tells a computer that blocks from one that does not.
   */
  private List<Object> kindOf(Controls way) {
    int first = way.start().blanks()[0];
    Board answered = way.boardAfter(runner, List.of(first));
    int second = answered.at(1) == Mark.BLANK && answered.at(2) == Mark.BLANK ? 1 : 3;
    return List.of(answered, way.boardAfter(runner, List.of(first, second)));
  }

  /** The likeliest way to play, or null if a short search finds none. */
  @Nullable Controls findFirst() {
    Controls way = null;
    int lastRun = runner.count() + RUNS_IN_A_SHORT_SEARCH;
    while (way == null && hasMore() && runner.count() < lastRun) {
      way = tryNext();
    }
    return way;
  }

  private boolean hasMore() {
    return triesLeft > 0 && !open.isEmpty() && !runner.isWornOut();
  }

  private @Nullable Controls tryNext() {
    open.sort((a, b) -> a.cost() - b.cost());
    Question question = open.remove(0);
    Run run = question.run();
    int runsBefore = runner.count();
    Controls way = probe.tryAt(run);
    // A page that can be played at once may offer another mode.
    boolean mayLeadOn = way == null || (way.isClicked() && run.script().actions().isEmpty());
    if (mayLeadOn && question.depth() < MAX_QUESTIONS) {
      int cost = question.cost() + 1;
      for (Run next : questions.after(run)) {
        open.add(new Question(next, question.depth() + 1, cost));
        cost += 2;
      }
    }
    triesLeft -= runner.count() > runsBefore ? 1 : 0;
    return way;
  }
}
