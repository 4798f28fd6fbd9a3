package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import tictactoe.check.driver.Ending;
import tictactoe.core.Result;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.Cleanup;

/**
 * Tells what a program says at the end of a game from what it says on any turn, by comparing its
 * games. It needs no word of their language.
 */
final class Announcements {
  private final Set<String> usualLines = new HashSet<>();
  private final Set<String> usualLooks = new HashSet<>();

  /** For each pattern, the different ways in which a turn has filled it. */
  private final Map<String, Set<Set<String>>> fillings = new HashMap<>();

  /** What stood there before any move, such as a title that has a word for a tie in it. */
  private final Set<String> firstLines = new HashSet<>();

  private final Set<String> movePrompts = new HashSet<>();
  private final Set<String> winLines = new HashSet<>();
  private final Set<String> tieLines = new HashSet<>();

  /** All that a tie says, where wins say that and more. */
  private final Set<String> tiesAtWins = new HashSet<>();

  /**
   * What announces an end, although open games show it too: by mistake, or from an earlier game.
   */
  private final Set<String> endings;

  private final Map<String, Boolean> isNews = new HashMap<>();

  private boolean showsWins;
  private boolean hasFollowedAGame;

  Announcements(List<PlayedGame> games) {
    this(games, Set.of());
  }

  private Announcements(List<PlayedGame> games, Set<String> oldEndings) {
    endings = new HashSet<>(oldEndings);
    List<Turn> wins = new ArrayList<>();
    List<Turn> ties = new ArrayList<>();
    for (PlayedGame game : games) {
      hasFollowedAGame |= game.reached().cursor() >= 5;
      Lines.of(game.run().screens().get(0)).forEach(line -> firstLines.add(line.trim()));
      for (int index = 0; index <= game.lastCounted(); index++) {
        Turn turn = game.turns().get(index);
        if (turn.outcome() == Turn.Outcome.LANDED || game.wentOnAfter(index)) {
          movePrompts.add(pattern(turn.prompt()));
        }
        if (turn.after().result() == Result.TIE) {
          ties.add(turn);
        } else if (turn.after().result() != Result.OPEN && !turn.after().board().isFull()) {
          wins.add(turn);
        } else if (turn.after().result() == Result.OPEN && game.wentOnAfter(index)) {
          addUsual(turn.sight());
        } else if (index == game.lastCounted()
            && turn.after().result() == Result.OPEN
            && Turn.isDecided(turn.after())) {
          ties.add(turn);
        }
      }
    }
    for (Turn win : wins) {
      for (String line : win.sight().lines()) {
        if (Words.namesAWinner(line) && !isAlwaysShown(line, games)) {
          endings.add(neutral(line));
        }
      }
    }
    for (Turn win : wins) {
      winLines.addAll(neutral(news(win.sight())));
      showsWins |= standsOut(win.sight());
    }
    // With no win to compare with, what a tie says may be what every end says.
    if (!ties.isEmpty() && !wins.isEmpty()) {
      tieLines.addAll(neutral(news(ties.get(0).sight())));
    }
    for (Turn tie : ties) {
      tieLines.retainAll(neutral(news(tie.sight())));
    }

    Set<String> common = new HashSet<>(winLines);
    common.retainAll(tieLines);
    winLines.removeAll(common);
    tieLines.removeAll(common);
    if (tieLines.isEmpty() && !winLines.isEmpty()) {
      tiesAtWins.addAll(common);
    }
  }

  /** What the games that follow one of these say. A score has changed by then, and is usual. */
  Announcements ofARematch(List<PlayedGame> games) {
    Set<String> old = new HashSet<>(winLines);
    old.addAll(tieLines);
    old.removeIf(Words::isAScore);
    Announcements again = new Announcements(games, old);
    // So few games cannot tell by themselves what belongs to a tie alone, or to a win.
    again.tieLines.addAll(old);
    again.tieLines.retainAll(tieLines);
    again.winLines.retainAll(winLines);
    again.hasFollowedAGame |= hasFollowedAGame;
    return again;
  }

  /** Whether some game was followed far enough to trust that a move which fails was well sent. */
  boolean hasFollowedAGame() {
    return hasFollowedAGame;
  }

  /** The lines that no open game has shown, but for the rows of a board that could not be read. */
  List<String> news(Sight sight) {
    List<String> news = new ArrayList<>();
    for (String line : sight.lines()) {
      if (isNews.computeIfAbsent(line, this::isUnusual) && !news.contains(line)) {
        news.add(line);
      }
    }
    return news;
  }

  private boolean isUnusual(String line) {
    boolean varies = fillings.getOrDefault(pattern(line), Set.of()).size() > 1;
    boolean isUsual = varies || usualLines.contains(neutral(line));
    return (!isUsual || endings.contains(neutral(line))) && !ConsoleDisplay.mayBeARow(line);
  }

  /** Whether every first move shows it, as it does the rules or the label of a score. */
  private static boolean isAlwaysShown(String line, List<PlayedGame> games) {
    for (PlayedGame game : games) {
      if (!game.turns().isEmpty() && !game.turns().get(0).sight().lines().contains(line)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the program said or showed anything that it does not in an open game. */
  boolean standsOut(Sight sight) {
    return !news(sight).isEmpty() || !usualLooks.containsAll(Text.split(sight.look(), ' '));
  }

  /** Whether a mark has been seen to land when a program had said this last. */
  boolean asksForAMove(String prompt) {
    return movePrompts.contains(pattern(prompt));
  }

  /** The lines that it says for wins and never for ties. */
  List<String> ofAWin(Sight sight) {
    List<String> news = news(sight);
    news.removeIf(line -> !winLines.contains(neutral(line)));
    return news;
  }

  /** The lines that it says for every tie, and never for wins on a board that is not full. */
  List<String> ofATie(Sight sight) {
    List<String> news = news(sight);
    news.removeIf(line -> !tieLines.contains(neutral(line)));
    return news;
  }

  /** Whether a line that stands out says, in words that the referee knows, that a side has won. */
  boolean namesAWinner(Sight sight) {
    return hasNews(sight, Words::namesAWinner);
  }

  boolean isLikeAWin(Sight sight) {
    return namesAWinner(sight) || !ofAWin(sight).isEmpty();
  }

  boolean isLikeATie(Sight sight) {
    return hasNews(sight, Announcements::saysATie) || !ofATie(sight).isEmpty();
  }

  /** Whether a win comes with the very words that announce a tie. */
  boolean addsATie(Sight win) {
    return hasNews(win, line -> tiesAtWins.contains(neutral(line)) && saysATie(line));
  }

  /** A score has a word for a tie too, but a number beside it. */
  private static boolean saysATie(String line) {
    return Words.speaksOfATie(line) && !Lines.hasADigit(line);
  }

  /** Whether the program shows a win in a way that the referee can see. */
  boolean showsWins() {
    return showsWins;
  }

  /** Whether nothing stands out but a question, such as whether to play again. */
  boolean atMostAsks(Sight sight) {
    List<String> news = news(sight);
    news.removeIf(line -> line.contains("?") && !isLikeATie(sight));
    return news.isEmpty() && usualLooks.containsAll(Text.split(sight.look(), ' '));
  }

  /** Whether it waits with the words by which it asks for a move, or with none at all. */
  boolean asksForAMove(Sight sight) {
    List<String> lines = sight.lines();
    return sight.ending() == Ending.AWAITS_TEXT
        && (lines.isEmpty() || asksForAMove(lines.get(lines.size() - 1)));
  }

  private boolean hasNews(Sight sight, Predicate<String> test) {
    for (String line : news(sight)) {
      if (test.test(line) && !firstLines.contains(line)) {
        return true;
      }
    }
    return false;
  }

  private void addUsual(Sight sight) {
    usualLooks.addAll(Text.split(sight.look(), ' '));
    Map<String, Set<String>> byPattern = new HashMap<>();
    for (String line : sight.lines()) {
      usualLines.add(neutral(line));
      byPattern.computeIfAbsent(pattern(line), unused -> new HashSet<>()).add(neutral(line));
    }
    for (Map.Entry<String, Set<String>> filling : byPattern.entrySet()) {
      fillings.computeIfAbsent(filling.getKey(), unused -> new HashSet<>()).add(filling.getValue());
    }
  }

  private static List<String> neutral(List<String> lines) {
    List<String> neutral = new ArrayList<>();
    for (String line : lines) {
      neutral.add(neutral(line));
    }
    return neutral;
  }

  /** A line with no side in it, so that X's turn reads as O's does. */
  private static String neutral(String line) {
    String text = Text.lowerCase(Cleanup.of(line)).replace("bob", "ann");
    return text.replace('o', 'x');
  }

  /** A line's words, and which other signs it has: what stays when it counts or lists cells. */
  private static String pattern(String line) {
    List<String> words = Lines.tokens(Text.lowerCase(line).replace("bob", "ann"));
    words.removeIf(token -> !Lines.isWord(token));
    Set<String> signs = new TreeSet<>();
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c > ' ' && c != ',' && !Text.isLetter(c) && !Text.isDigit(c)) {
        signs.add(Cleanup.of(String.valueOf(c)).replace("X", "").replace("O", ""));
      }
    }
    return String.join(" ", words) + String.join("", signs);
  }
}
