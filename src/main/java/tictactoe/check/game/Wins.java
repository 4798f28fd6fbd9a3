package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tictactoe.internal.Sentence;

/** Judges how a program ends the games that someone wins. */
final class Wins {
  private final Announcements said;
  private final Scoresheet sheet;
  private final List<Win> all = new ArrayList<>();
  private final List<Win> noticed = new ArrayList<>();
  private final List<Win> missed = new ArrayList<>();

  Wins(Announcements said, Scoresheet sheet) {
    this.said = said;
    this.sheet = sheet;
  }

  void add(Win win) {
    all.add(win);
  }

  void judge() {
    for (Win win : all) {
      if (isMissed(win)) {
        missed.add(win);
      } else if (!win.board().isFull() || said.standsOut(win.sight())) {
        // A full board takes no more moves, so only what is shown can tell that it was seen.
        noticed.add(win);
      }
    }
    for (Win win : missed) {
      Rule rule = win.board().isFull() ? Rule.NINTH_MOVE : Rule.WINS;
      GameFault fault = diagnose(win).orErrorIn(win.sight());
      sheet.broke(rule, win.game().run(), fault);
      if (win.moveAfter() != null) {
        sheet.broke(Rule.STOPS, win.game().run(), fault);
      }
    }
    for (Win win : noticed) {
      sheet.held(Rule.WINS, win.game().run());
      if (said.addsATie(win.sight())) {
        failAsAlsoATie(win, Rule.WINS, "other");
      } else if (win.board().isFull()) {
        judgeNinthMove(win);
      } else {
        judgeStop(win);
      }
    }
    new WinnerNames(noticed, said, sheet).judge();
  }

  private boolean isMissed(Win win) {
    Sight sight = win.sight();
    Turn after = win.moveAfter();
    if (after == null) {
      boolean isSilent = !said.standsOut(sight) && (said.showsWins() || said.asksForAMove(sight));
      return isSilent || (said.isLikeATie(sight) && !said.isLikeAWin(sight));
    }
    if (!win.isEndedAgain()) {
      // A program that tests for a win a move late has seen it, but plays on.
      return !said.standsOut(sight) && !said.standsOut(after.sight());
    }
    return win.turn().isOverrun() ? isMissedElsewhere(win) : !said.standsOut(sight);
  }

  /** Whether the same line went unannounced in a game where nothing else could have been. */
  private boolean isMissedElsewhere(Win win) {
    for (Win other : all) {
      if (other.isLike(win) && !other.isEndedAgain() && !said.standsOut(other.sight())) {
        return true;
      }
    }
    return false;
  }

  private void judgeNinthMove(Win win) {
    List<String> ofATie = said.ofATie(win.sight());
    ofATie.removeIf(Lines::hasADigit); // It may only count the nine moves.
    if (!hasASoonerWin(win)) {
      // What a tie says may then be what every end says but the other side's wins.
      ofATie.removeIf(line -> !Words.speaksOfATie(line));
    }
    if (ofATie.isEmpty()) {
      sheet.held(Rule.NINTH_MOVE, win.game().run());
    } else {
      failAsAlsoATie(win, Rule.NINTH_MOVE, "tie-before-win");
    }
  }

  private void failAsAlsoATie(Win win, Rule rule, String mistake) {
    Sentence both = Sentence.of("referee.winAndTie", win.winner());
    sheet.broke(rule, win.game().run(), win.fault(mistake, both));
  }

  private boolean hasASoonerWin(Win win) {
    for (Win other : noticed) {
      if (other.isFirstPlayers() == win.isFirstPlayers() && !other.board().isFull()) {
        return true;
      }
    }
    return false;
  }

  private void judgeStop(Win win) {
    if (win.moveAfter() == null) {
      sheet.held(Rule.STOPS, win.game().run());
      return;
    }
    boolean byComputer = win.turn().isOverrun();
    Sentence sentence =
        Sentence.of(byComputer ? "referee.computerPlaysOn" : "referee.playsOn", win.winner());
    Proof proof = win.game().proof(byComputer ? win.index() : win.index() + 1);
    GameFault fault = new GameFault("plays-on", sentence, proof).lighting(win.cells());
    sheet.broke(Rule.STOPS, win.game().run(), fault.orErrorIn(win.sight()));
  }

  private boolean isAnnouncedLate(Win win) {
    Turn next = win.game().next(win.index());
    return next != null && !win.isEndedAgain() && said.namesAWinner(next.sight());
  }

  /** A name is given only where every win that was played bears it out. */
  private GameFault diagnose(Win win) {
    boolean sideIsNoticed = false;
    boolean lineIsNoticed = false;
    for (Win other : noticed) {
      sideIsNoticed |= other.isFirstPlayers() == win.isFirstPlayers();
      lineIsNoticed |= other.isLike(win);
    }
    Set<List<Integer>> linesMissed = new HashSet<>();
    boolean isMissedSooner = false;
    for (Win other : missed) {
      if (other.isFirstPlayers() == win.isFirstPlayers()) {
        linesMissed.add(other.cells());
      }
      isMissedSooner |= other.isLike(win) && !other.board().isFull();
    }
    boolean asATie = said.isLikeATie(win.sight());
    Sentence sentence =
        Sentence.of(asATie ? "referee.winAsTie" : "referee.missedWin", win.winner());
    if (isAnnouncedLate(win)) {
      return win.fault("other", sentence);
    }
    if (!sideIsNoticed && linesMissed.size() > 2) {
      return win.fault(noticed.isEmpty() ? "never-wins" : "one-sided", sentence);
    }
    if (win.board().isFull() && asATie && !isMissedSooner) {
      return win.fault("tie-before-win", sentence);
    }
    boolean isThisLineAlone =
        !lineIsNoticed && win.cells().size() == 3 && (sideIsNoticed || linesMissed.size() == 1);
    return win.fault(isThisLineAlone ? "missed-line" : "other", sentence);
  }
}
