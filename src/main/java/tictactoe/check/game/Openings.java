package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Screen;
import tictactoe.core.Board;
import tictactoe.internal.Text;

/**
 * Gets past a program's questions to a game. It tries the answers that are likeliest first, and
 * stops on each path as soon as a move lands.
 */
final class Openings {
  private static final int MAX_QUESTIONS = 8;
  private static final int MAX_TRIED = 24;
  private static final int ROWS_OF_A_GAME = 12;

  /** Once two people can play, so many more questions are tried for other kinds of game. */
  private static final int MORE_TRIED = 8;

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
  private final Run start;
  private final Probe probe;
  private final List<Question> open = new ArrayList<>();
  private final Set<List<Object>> pagesSeen = new HashSet<>();

  private int triesLeft = MAX_TRIED;

  /** Takes the run that waits at the first question. */
  Openings(Runner runner, Run start, Probe probe) {
    this.runner = runner;
    this.start = start;
    this.probe = probe;
    for (Run run : withYesToo(start)) {
      open.add(new Question(run, 0, open.size()));
    }
  }

  /** A way to play each kind of game, with two people's first. */
  List<Controls> findAll() {
    Map<List<Object>, Controls> byKind = new LinkedHashMap<>();
    while (hasMore()) {
      Controls way = tryNext();
      if (way != null) {
        boolean movesFirst = way.start(runner.run(way.opening())).equals(Board.empty());
        // With a mark that no computer made, the last answer was taken for a move.
        if (movesFirst || way.hasComputer()) {
          byKind.putIfAbsent(kindOf(way), way);
          triesLeft = way.hasComputer() ? triesLeft : Math.min(triesLeft, MORE_TRIED);
        }
      }
    }
    List<Controls> ways = new ArrayList<>(byKind.values());
    ways.sort((a, b) -> Boolean.compare(a.hasComputer(), b.hasComputer()));
    return ways;
  }

  /** Two moves tell the marks, who begins, and mostly one level of a computer from another. */
  private List<Object> kindOf(Controls way) {
    int[] blanks = way.start(runner.run(way.opening())).blanks();
    return List.of(
        way.boardAfter(runner, List.of(blanks[0])),
        way.boardAfter(runner, List.of(blanks[0], blanks[blanks.length - 2])));
  }

  /** The likeliest way to play, or null if a short search finds none. */
  @Nullable Controls findFirst() {
    Controls way = null;
    triesLeft = MORE_TRIED;
    while (way == null && hasMore()) {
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
    boolean clicks = run.last().ending() == Ending.AWAITS_CLICK;
    // A page that can be played at once may offer another mode.
    boolean mayLeadOn = way == null || (clicks && run.script().actions().isEmpty());
    if (mayLeadOn && question.depth() < MAX_QUESTIONS) {
      int cost = question.cost() + 1;
      for (Run next : clicks ? afterClicks(run) : afterTyping(run)) {
        open.add(new Question(next, question.depth() + 1, cost));
        cost += 2;
      }
    }
    triesLeft -= runner.count() > runsBefore ? 1 : 0;
    return way;
  }

  /**
   * The run if it waits, and another if the answer yes to its last dialog changes what it shows.
   */
  private List<Run> withYesToo(Run run) {
    List<Run> runs = new ArrayList<>(List.of(run));
    if (run.last().views().size() > 1 || !run.waits()) {
      Run agreeing = runner.run(run.script().agreeing());
      if (!agreeing.last().equals(run.last())) {
        runs.add(agreeing);
      }
    }
    runs.removeIf(each -> !each.waits());
    return runs;
  }

  /** A page that looks like an earlier one is passed over, so that the search does not go round. */
  private List<Run> afterClicks(Run run) {
    List<Run> next = new ArrayList<>();
    if (pagesSeen.add(lookOf(run))) {
      for (List<Action> answer : Answers.clicks(run)) {
        if (!runner.isWornOut()) {
          next.addAll(withYesToo(runner.run(run.script().then(answer))));
        }
      }
    }
    return next;
  }

  /** One form may serve both players, so it also goes by the button that opened it. */
  private static List<Object> lookOf(Run run) {
    List<Screen.View> views = run.last().views();
    List<Object> look = new ArrayList<>(views.subList(Math.max(0, views.size() - 1), views.size()));
    List<Action> actions = run.script().actions();
    for (Screen.Control control : run.last().controls()) {
      if (control.isField() && !actions.isEmpty()) {
        look.add(actions.get(actions.size() - 1));
      }
    }
    return look;
  }

  /**
   * Two offered answers may lead to the same words and yet to different games, so both are kept.
   */
  private List<Run> afterTyping(Run run) {
    List<Run> next = new ArrayList<>();
    for (String answer : Answers.offered(run)) {
      if (next.isEmpty() || !runner.hasHung()) {
        next.addAll(ifAccepted(run, answer));
      }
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
    boolean leadsOn =
        after.waits() && !playedItself(after.last()) && !isRefused(run, after, answer);
    return leadsOn ? List.of(after) : List.of();
  }

  /** Whether it showed a whole game, as when two computers play. */
  private static boolean playedItself(Screen screen) {
    int rows = 0;
    boolean hasEnded = false;
    for (String line : Lines.of(screen)) {
      rows += ConsoleDisplay.mayBeARow(line) ? 1 : 0;
      hasEnded |= rows >= ROWS_OF_A_GAME && (Words.speaksOfATie(line) || Words.namesAWinner(line));
    }
    return hasEnded;
  }

  /** Whether the program asks what it asked before, as it does after nonsense or a page of help. */
  private boolean isRefused(Run before, Run after, String answer) {
    String prompt = Lines.prompt(before.last());
    String words = wordsOf(after.last(), answer);
    if (Words.asksForAName(prompt)) {
      return false;
    }
    List<Screen> asked = before.screens();
    // The second player may get the first one's questions again.
    int since =
        Words.asksForAName(Lines.prompt(after.last())) ? asked.size() : start.screens().size();
    for (Screen earlier : asked.subList(Math.min(since, asked.size()) - 1, asked.size())) {
      if (!words.isEmpty()
          && words.endsWith(wordsOf(earlier, answer))
          && !Lines.of(earlier).isEmpty()) {
        return true;
      }
    }
    if (!Lines.prompt(after.last()).equals(prompt)) {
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
