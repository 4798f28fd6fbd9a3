package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tictactoe.check.driver.Screen;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.Cleanup;

/** Finds the wins that a program gives to the side that lost. */
final class WinnerNames {
  private final List<Win> wins;
  private final Announcements said;
  private final Scoresheet sheet;

  WinnerNames(List<Win> wins, Announcements said, Scoresheet sheet) {
    this.wins = new ArrayList<>(wins);
    this.said = said;
    this.sheet = sheet;
    this.wins.removeIf(win -> said.ofAWin(win.sight()).isEmpty());
  }

  void judge() {
    for (Win win : wins) {
      if (namesTheLoser(win)) {
        Sentence sentence = Sentence.of("referee.wrongWinner", win.winner());
        sheet.broke(Rule.WINNER, win.game().run(), win.fault("wrong-winner", sentence));
      } else if (!namesIn(win).isEmpty()) {
        sheet.held(Rule.WINNER, win.game().run());
      }
    }
  }

  private boolean namesTheLoser(Win win) {
    List<String> names = namesIn(win);
    List<String> usualForItsSide = commonestNames(win.winner());
    List<String> usualForTheOther = commonestNames(win.winner().opponent());
    if (names.isEmpty() || !names.equals(usualForTheOther) && !inKnownWords(win)) {
      return false;
    }
    if (inKnownWords(win) && isAMark(names.get(0)) && showsItsMarks(win)) {
      return !names.get(0).equals(Text.lowerCase(win.winner().name()));
    }
    if (!usualForItsSide.equals(usualForTheOther)) {
      return usualForItsSide.isEmpty() ? false : names.equals(usualForTheOther) || areSwapped(win);
    }
    // Both sides get the same name, which is true for at most one of them.
    return names.size() == 1 && endsAlike(win) && !names.equals(whoseTurn(win));
  }

  /** Whether each side is called what the other was when it was asked for its move. */
  private boolean areSwapped(Win win) {
    for (Win other : wins) {
      if (other.winner() != win.winner() && inKnownWords(win) && inKnownWords(other)) {
        return !win.game().controls().hasComputer()
            && namesIn(win).equals(whoseTurn(other))
            && namesIn(other).equals(whoseTurn(win));
      }
    }
    return false;
  }

  /** The side that the program asked for the winning move. With no name there, the first is 1. */
  private static List<String> whoseTurn(Win win) {
    List<String> asked = Words.sidesIn(win.turn().prompt());
    if (!asked.isEmpty() && !win.game().controls().hasComputer()) {
      return asked.subList(0, 1);
    }
    return List.of(win.isFirstPlayers() ? "1" : "2");
  }

  private boolean endsAlike(Win win) {
    for (Win other : wins) {
      if (other.winner() != win.winner()
          && said.ofAWin(other.sight()).equals(said.ofAWin(win.sight()))) {
        return !namesIn(win).equals(List.of("o"));
      }
    }
    return false;
  }

  /** Whether one line names one side, beside a word for winning. */
  private boolean inKnownWords(Win win) {
    for (String line : said.ofAWin(win.sight())) {
      if (!Words.sidesIn(line).isEmpty()) {
        // In Portuguese, a line may begin with the word "O".
        boolean isArticle = line.startsWith("O ") && !Words.speaksOfAWin(Lines.tokens(line + " -").size() > 1 ? Lines.tokens(line).get(1) : "");
        return namesIn(win).size() == 1 && Words.speaksOfAWin(line) && !isArticle;
      }
    }
    return false;
  }

  /** Marks that are pictures or numbers were given their letters by the referee. */
  private static boolean showsItsMarks(Win win) {
    Screen screen = win.game().run().screens().get(win.game().controls().actionsAfter(0) + win.game().controls().moves().get(0).size());
    StringBuilder shown = new StringBuilder(screen.printed());
    for (Screen.View view : screen.views()) {
      for (Screen.Cell cell : view.cells()) {
        shown.append(' ').append(cell.text());
      }
    }
    String marks = Text.lowerCase(Cleanup.of(shown.toString()));
    return !Collections.disjoint(Lines.tokens(marks), List.of("x", "o"));
  }

  private static boolean isAMark(String name) {
    return name.equals("x") || name.equals("o");
  }

  /** The sides in the first line of a win that names any. */
  private List<String> namesIn(Win win) {
    for (String line : said.ofAWin(win.sight())) {
      List<String> names = Words.sidesIn(line);
      if (!names.isEmpty()) {
        return names;
      }
    }
    return List.of();
  }

  private List<String> commonestNames(Mark winner) {
    List<List<String>> all = new ArrayList<>();
    for (Win win : wins) {
      if (win.winner() == winner) {
        all.add(namesIn(win));
      }
    }
    List<String> commonest = List.of();
    for (List<String> names : all) {
      if (Collections.frequency(all, names) > Collections.frequency(all, commonest)) {
        commonest = names;
      }
    }
    return commonest;
  }
}
