package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tictactoe.core.Board;
import tictactoe.core.Line;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Sentence;

/** Judges how a program ends the games that someone wins. */
final class Wins {
  private final Announcements said;
  private final Scoresheet sheet;
  private final List<Win> all = new ArrayList<>();
  private final List<Win> noticed = new ArrayList<>();
  private final List<Win> missed = new ArrayList<>();
  private boolean areAnnounced;

  Wins(List<PlayedGame> games, Announcements said, Scoresheet sheet) {
    this.said = said;
    this.sheet = sheet;
    for (PlayedGame game : games) {
      Result result = game.reached().result();
      if (result == Result.X || result == Result.O) {
        areAnnounced |= said.standsOut(game.turns().get(game.lastCounted()).sight());
      }
    }
  }

  /** Whether the program shows a win in a way that the referee can see. */
  boolean areAnnounced() {
    return areAnnounced;
  }

  /** Whether a line that stands out says, in words that the referee knows, that a side has won. */
  boolean namesAWinner(Sight sight) {
    for (String line : said.news(sight)) {
      if (Words.speaksOfAWin(line) && Words.sidesIn(line).size() == 1 && !isAScore(line)) {
        return true;
      }
    }
    return false;
  }

  void add(PlayedGame game, int index) {
    all.add(new Win(game, index));
  }

  void judge() {
    for (Win win : all) {
      (isMissed(win) ? missed : noticed).add(win);
    }
    for (Win win : missed) {
      Rule rule = win.board().isFull() ? Rule.NINTH_MOVE : Rule.WINS;
      sheet.broke(rule, win.game().run(), Rulings.orItsError(diagnose(win), win.sight()));
    }
    for (Win win : noticed) {
      judgeNoticed(win);
    }
    new WinnerNames(noticed, said, sheet).judge();
  }

  private boolean isMissed(Win win) {
    Sight sight = win.sight();
    Turn after = win.moveAfter();
    if (after != null) {
      // A program that tests for a win a move late has seen it, but plays on.
      Sight telling = endsAnyway(after.sight(), win) ? sight : after.sight();
      boolean isAnswered = win.turn().isOverrun() && endsAnyway(sight, win);
      return isAnswered ? !noticesLine(win) : !said.standsOut(sight) && !said.standsOut(telling);
    }
    boolean onlyATie = said.ofAWin(sight).isEmpty() && !namesAWinner(sight);
    boolean isSilent = areAnnounced && !said.standsOut(sight);
    return isSilent || (onlyATie && (said.saysTie(sight) || !said.ofATie(sight).isEmpty()));
  }

  /** Whether a move after a win filled the board, or gave the loser a line too. */
  private static boolean endsAnyway(Sight after, Win win) {
    Board board = Objects.requireNonNull(after.fullest());
    for (Line line : Rules.CLASSIC.lines()) {
      if (board.allAre(line, win.winner().opponent())) {
        return true;
      }
    }
    return board.isFull();
  }

  /** Whether the same line was announced in a game where nothing else could have been. */
  private boolean noticesLine(Win win) {
    for (Win other : all) {
      boolean isPlain =
          !other.board().isFull()
              && !(other.turn().isOverrun() && endsAnyway(other.sight(), other));
      if (isPlain
          && other.winner() == win.winner()
          && other.cells().equals(win.cells())
          && !said.standsOut(other.sight())) {
        return false;
      }
    }
    return true;
  }

  private void judgeNoticed(Win win) {
    Run run = win.game().run();
    sheet.held(Rule.WINS, run);
    if (win.board().isFull()) {
      List<String> ofATie = said.ofATie(win.sight());
      ofATie.removeIf(Lines::hasADigit); // It may only count the nine moves.
      if (!ofATie.isEmpty()) {
        Sentence both = Sentence.of("referee.winAndTie", win.winner());
        sheet.broke(Rule.NINTH_MOVE, run, win.fault("tie-before-win", both));
      } else {
        sheet.held(Rule.NINTH_MOVE, run);
      }
    } else if (win.moveAfter() == null) {
      sheet.held(Rule.STOPS, run);
    } else {
      boolean byComputer = win.turn().isOverrun();
      Sentence sentence =
          byComputer
              ? Sentence.of("referee.computerPlaysOn")
              : Sentence.of("referee.playsOn", win.winner());
      Proof proof = win.game().proof(byComputer ? win.index() : win.index() + 1);
      GameFault fault = new GameFault("plays-on", sentence, proof).lighting(win.cells());
      sheet.broke(Rule.STOPS, run, Rulings.orItsError(fault, win.sight()));
    }
  }

  /** A name is given only where every win that was played bears it out. */
  private GameFault diagnose(Win win) {
    boolean sideIsNoticed = false;
    boolean lineIsNoticed = false;
    for (Win other : noticed) {
      boolean sameSide = other.isFirstPlayers() == win.isFirstPlayers();
      sideIsNoticed |= sameSide;
      lineIsNoticed |= sameSide && other.cells().equals(win.cells());
    }
    Set<List<Integer>> linesMissed = new HashSet<>();
    for (Win other : missed) {
      if (other.isFirstPlayers() == win.isFirstPlayers()) {
        linesMissed.add(other.cells());
      }
    }
    boolean asATie = said.saysTie(win.sight()) || !said.ofATie(win.sight()).isEmpty();
    Sentence sentence =
        Sentence.of(asATie ? "referee.winAsTie" : "referee.missedWin", win.winner());
    if (!sideIsNoticed && linesMissed.size() > 2) {
      return win.fault(noticed.isEmpty() ? "never-wins" : "one-sided", sentence);
    }
    if (win.board().isFull() && asATie && !isMissedSooner(win)) {
      return win.fault("tie-before-win", sentence);
    }
    return win.fault(lineIsNoticed || win.cells().size() > 3 ? "other" : "missed-line", sentence);
  }

  private boolean isMissedSooner(Win win) {
    for (Win other : missed) {
      if (!other.board().isFull() && other.cells().equals(win.cells())) {
        return true;
      }
    }
    return false;
  }

  /** Such as "X wins: 0". */
  private static boolean isAScore(String line) {
    return Lines.isDigit(line.charAt(line.length() - 1))
        && !Words.sidesIn(line).contains(line.substring(line.length() - 1));
  }
}
