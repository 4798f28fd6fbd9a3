package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Screen;
import tictactoe.internal.Text;

/** Tries the {@link Answers} to one question at a time, and keeps those that lead somewhere new. */
final class Questions {
  private static final int ROWS_OF_A_GAME = 12;

  private final Runner runner;
  private final Run start;
  private final Set<List<Object>> pagesSeen = new HashSet<>();

  /** Takes the run that waits at the first question. */
  Questions(Runner runner, Run start) {
    this.runner = runner;
    this.start = start;
  }

  List<Run> first() {
    return withYesToo(start);
  }

  /** The likeliest first. */
  List<Run> after(Run run) {
    return run.last().ending() == Ending.AWAITS_CLICK ? afterClicks(run) : afterTyping(run);
  }

  /**
   * The run if it waits, and another if the answer yes to its last dialog changes what it shows.
   */
  private List<Run> withYesToo(Run run) {
    List<Run> runs = new ArrayList<>(List.of(run));
    if (run.last().views().size() > 1 || !(run.waits() || run.last().ending().wasStopped())) {
      Run agreeing = runner.run(run.script().agreeing());
      int last = run.screens().size() - 1;
      boolean beganAlike =
          agreeing.screens().size() > last
              && agreeing.screens().subList(0, last).equals(run.screens().subList(0, last));
      if (beganAlike && !agreeing.last().equals(run.last())) {
        runs.add(agreeing);
      }
    }
    runs.removeIf(each -> !each.waits());
    return runs;
  }

  /**
   * A press may make a choice that does not show, so it is followed up too, but after those that
   * change the page. The search does not go round, since each press leads to each look only once.
   */
  private List<Run> afterClicks(Run run) {
    List<Run> next = new ArrayList<>();
    if (pagesSeen.add(List.of(lookOf(run), lastOf(run.script().actions())))) {
      for (List<Action> answer : Answers.clicks(run)) {
        if (!runner.isWornOut()) {
          next.addAll(withYesToo(runner.run(run.script().then(answer))));
        }
      }
    }
    next.sort(Comparator.comparingInt(after -> lookOf(after).equals(lookOf(run)) ? 1 : 0));
    return next;
  }

  private static List<Screen.View> lookOf(Run run) {
    return lastOf(run.last().views());
  }

  /** A list of the last item, if there is one. */
  static <T> List<T> lastOf(List<T> items) {
    return items.subList(Math.max(0, items.size() - 1), items.size());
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
      if (Words.asksForASize(Lines.prompt(run.last()))) {
        // Where one number is enough, a second would answer the next question too.
        Screen afterOne = next.get(0).last();
        next.removeIf(after -> !after.last().equals(afterOne));
      }
      return next;
    }
    Set<String> seen = new HashSet<>();
    for (String answer : Answers.usual(run)) {
      for (Run after : ifAccepted(run, answer)) {
        // A name and a mark may lead to the same words, and only the mark to a board.
        if (seen.add(wordsOf(after.last(), answer)) || answer.equals(Answers.nextMark(run))) {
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
    for (Screen earlier : askedOfThisPlayer(before, after)) {
      String earlierWords = wordsOf(earlier, answer);
      if (!earlierWords.isEmpty() && words.endsWith(earlierWords)) {
        return true;
      }
    }
    if (!Lines.prompt(after.last()).equals(prompt)) {
      return false;
    }
    for (String nonsense : List.of("77", "Zq")) {
      Run refused = runner.run(before.script().then(MoveFormat.typing(nonsense)));
      if (refused.last().ending() == after.last().ending()
          && words.equals(wordsOf(refused.last(), nonsense))) {
        return true;
      }
    }
    return false;
  }

  /** After its name, the second player may get the first one's questions again. */
  private List<Screen> askedOfThisPlayer(Run before, Run after) {
    int count = before.screens().size();
    int first = start.screens().size() - 1;
    for (int index = first; index < after.screens().size(); index++) {
      first = Words.asksForAName(Lines.prompt(after.screens().get(index))) ? index : first;
    }
    return before.screens().subList(Math.min(first, count - 1), count);
  }

  /** What a screen says, apart from the answer that it may repeat. */
  private static String wordsOf(Screen screen, String answer) {
    List<String> tokens = Lines.tokens(String.join(" ", Lines.of(screen)));
    tokens.removeIf(token -> Text.lowerCase(token).equals(Text.lowerCase(answer)));
    return String.join(" ", tokens);
  }
}
