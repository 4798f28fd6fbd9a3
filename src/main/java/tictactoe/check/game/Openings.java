package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.core.Board;
import tictactoe.internal.Text;

/**
 * Gets past a program's opening questions. It tries the answers that are likeliest first, and stops
 * on each path as soon as a move lands.
 */
final class Openings {
  private static final int MAX_QUESTIONS = 8;
  private static final int MAX_TRIED = 24;

  /** Once one way to play is known, so many more answers are tried for the other kind of game. */
  private static final int MORE_TRIED = 8;

  /**
   * A question that some answers lead to.
   *
   * @param cost grows with each answer, and more with each that was not the likeliest
   */
  private record Question(Run run, int depth, int cost) {}

  private final Runner runner;
  private final Typing typing;
  private final List<Question> open = new ArrayList<>();

  private final Set<Screen.View> pagesSeen = new HashSet<>();

  Openings(Runner runner, Typing typing) {
    this.runner = runner;
    this.typing = typing;
  }

  /** How to play between two people, and then how against a computer: either, both or neither. */
  List<Controls> find(Run start) {
    Map<Boolean, Controls> byOpponent = new TreeMap<>();
    open.add(new Question(start, 0, 0));
    int left = MAX_TRIED;
    while (left > 0 && !open.isEmpty() && byOpponent.size() < 2 && !runner.isWornOut()) {
      open.sort((a, b) -> a.cost() - b.cost());
      Question question = open.remove(0);
      Run run = question.run();
      boolean clicks = run.last().ending() == Ending.AWAITS_CLICK;
      Controls controls = clicks ? Clicking.tryAt(runner, run) : typing.tryAt(run);
      if (controls == null) {
        left -= answer(question, clicks) ? 1 : 0;
      } else if (controls.hasComputer() || controls.start(run).equals(Board.empty())) {
        // With a mark that no computer made, the last answer was taken for a move.
        byOpponent.putIfAbsent(controls.hasComputer(), controls);
        left = Math.min(left - 1, MORE_TRIED);
        if (clicks && question.depth() == 0) {
          answer(question, clicks); // A page that can be played at once may offer another mode.
        }
      }
    }
    return new ArrayList<>(byOpponent.values());
  }

  /** Adds the questions that follow, unless this is a page that looks like an earlier one. */
  private boolean answer(Question question, boolean clicks) {
    Run run = question.run();
    List<Screen.View> views = run.last().views();
    if (clicks && !views.isEmpty() && !pagesSeen.add(views.get(views.size() - 1))) {
      return false;
    }
    if (question.depth() < MAX_QUESTIONS) {
      int cost = question.cost() + 1;
      for (Run next : clicks ? afterClicks(run) : afterTyping(run)) {
        open.add(new Question(next, question.depth() + 1, cost));
        cost += 2;
      }
    }
    return true;
  }

  private List<Run> afterClicks(Run run) {
    List<Script> scripts = new ArrayList<>();
    for (List<Action> answer : Answers.clicks(run)) {
      scripts.add(run.script().then(answer));
    }
    List<Run> next = new ArrayList<>(runner.runAll(scripts));
    next.removeIf(after -> !after.waits());
    return next;
  }

  /**
   * Two offered answers may lead to the same words and yet to different games, so both are kept.
   */
  private List<Run> afterTyping(Run run) {
    List<Run> next = new ArrayList<>();
    for (String answer : Answers.offered(run)) {
      next.addAll(ifAccepted(run, answer));
    }
    if (!next.isEmpty()) {
      return next;
    }
    Set<String> seen = new HashSet<>();
    for (String answer : Answers.usual(run)) {
      for (Run after : ifAccepted(run, answer)) {
        if (seen.add(wordsOf(after.last(), answer))) {
          next.add(after);
        }
      }
    }
    return next;
  }

  /** The run that an answer leads to, or none. */
  private List<Run> ifAccepted(Run run, String answer) {
    if (runner.isWornOut()) {
      return List.of();
    }
    Run after = runner.run(run.script().then(MoveFormat.typing(answer)));
    return after.waits() && !isRefused(run, after, answer) ? List.of(after) : List.of();
  }

  /** Whether the program asks what it asked before, as it does after nonsense or a page of help. */
  private boolean isRefused(Run before, Run after, String answer) {
    if (Words.asksForAName(Lines.prompt(before.last()))) {
      return false;
    }
    String words = wordsOf(after.last(), answer);
    for (Screen earlier : before.screens()) {
      if (!words.isEmpty()
          && words.endsWith(wordsOf(earlier, answer))
          && !Lines.of(earlier).isEmpty()) {
        return true;
      }
    }
    if (!Lines.prompt(after.last()).equals(Lines.prompt(before.last()))) {
      return false;
    }
    for (String nonsense : List.of("77", "Zq")) {
      Run refused = runner.run(before.script().then(MoveFormat.typing(nonsense)));
      if (words.equals(wordsOf(refused.last(), nonsense))) {
        return true;
      }
    }
    return false;
  }

  /** What a screen says, apart from the answer that it may repeat. */
  private static String wordsOf(Screen screen, String answer) {
    List<String> tokens = Lines.tokens(String.join(" ", Lines.of(screen)));
    tokens.removeIf(token -> Text.lowerCase(token).equals(Text.lowerCase(answer)));
    return String.join(" ", tokens);
  }
}
