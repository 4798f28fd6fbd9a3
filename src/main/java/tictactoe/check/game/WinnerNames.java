package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/**
 * Finds the wins that a program gives to the side that lost. That takes words which the referee
 * knows, or an ending that is the other side's too.
 */
final class WinnerNames {
  private final List<Win> wins;
  private final Announcements said;
  private final Scoresheet sheet;

  WinnerNames(List<Win> wins, Announcements said, Scoresheet sheet) {
    this.wins = new ArrayList<>(wins);
    this.said = said;
    this.sheet = sheet;
    this.wins.removeIf(win -> namesIn(win).isEmpty());
  }

  void judge() {
    for (Win win : wins) {
      if (namesTheLoser(win)) {
        Sentence sentence = Sentence.of("referee.wrongWinner", win.winner());
        sheet.broke(Rule.WINNER, win.game().run(), win.fault("wrong-winner", sentence));
      } else if (isInKnownWords(win)) {
        sheet.held(Rule.WINNER, win.game().run());
      }
    }
  }

  private boolean namesTheLoser(Win win) {
    List<String> names = namesIn(win);
    List<String> marks = Words.marksIn(namingLine(win));
    if (!marks.isEmpty() && isInKnownWords(win) && win.game().controls().display().showsLetters()) {
      return !marks.contains(Text.lowerCase(win.winner().name()));
    }
    boolean isTheOthersName = names.equals(usualNames(win.winner().opponent()));
    if (isTheOthersName && names.equals(usualNames(win.winner()))) {
      // Both sides get the same name. In Portuguese, "o" may be no name at all.
      return names.size() == 1
          && !names.contains("o")
          && endsLikeTheOtherSide(win)
          && !names.equals(calledAtItsTurn(win));
    }
    // Against a computer, who has which mark may change from game to game.
    return !win.game().controls().hasComputer()
        && (isTheOthersName || (isInKnownWords(win) && isSwapped(win)));
  }

  private boolean endsLikeTheOtherSide(Win win) {
    for (Win other : wins) {
      if (other.winner() != win.winner()
          && said.ofAWin(other.sight()).equals(said.ofAWin(win.sight()))) {
        return true;
      }
    }
    return false;
  }

  /** Whether each side wins under the name by which the other is asked for its move. */
  private boolean isSwapped(Win win) {
    for (Win other : wins) {
      if (other.winner() != win.winner()) {
        return namesIn(win).equals(Words.sidesIn(other.turn().prompt()))
            && namesIn(other).equals(Words.sidesIn(win.turn().prompt()))
            && !namesIn(win).equals(namesIn(other));
      }
    }
    return false;
  }

  /** The winner's name, of the kind that the ending uses. The first player is 1. */
  private List<String> calledAtItsTurn(Win win) {
    String name = namesIn(win).get(0);
    if (name.equals("x")) {
      return List.of(Text.lowerCase(win.winner().name()));
    }
    if (!Lines.hasADigit(name)) {
      return List.of(name); // Both players may have been given it.
    }
    return List.of(win.isFirstPlayers() ? "1" : "2");
  }

  private boolean isInKnownWords(Win win) {
    return Words.namesAWinner(namingLine(win));
  }

  private List<String> namesIn(Win win) {
    return Words.sidesIn(namingLine(win));
  }

  /** The first line of a win's announcement that names a side, or an empty one. */
  private String namingLine(Win win) {
    for (String line : said.ofAWin(win.sight())) {
      if (!Words.sidesIn(line).isEmpty()) {
        return line;
      }
    }
    return "";
  }

  /** The names that most of a side's wins get. */
  private List<String> usualNames(Mark winner) {
    List<List<String>> all = new ArrayList<>();
    for (Win win : wins) {
      if (win.winner() == winner) {
        all.add(namesIn(win));
      }
    }
    for (List<String> names : all) {
      if (2 * Collections.frequency(all, names) > all.size()) {
        return names;
      }
    }
    return List.of();
  }
}
