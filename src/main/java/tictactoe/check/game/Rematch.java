package tictactoe.check.game;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;

/** Plays the second game that a program offers, which should start afresh. */
final class Rematch {
  private static final int CENTRE = 4;

  private final Runner runner;
  private final PlayedGame first;
  private final Script finished;
  private final Scoresheet sheet = new Scoresheet();

  /** The first cleared board that took no move. Some other button may yet start the game. */
  private @Nullable Controls unready;

  private Rematch(Runner runner, PlayedGame first) {
    this.runner = runner;
    this.first = first;
    finished = first.run().script().upTo(first.controls().actionsAfter(first.movesToItsEnd()));
  }

  /**
   * Follows a win of the second player and a tie. Between them they leave each side to move, and
   * each kind of result to be forgotten.
   *
   * @param againstAComputer plays the games that follow each of them, unless two people play
   */
  static Scoresheet after(List<PlayedGame> games, Runner runner, Consumer<Match> againstAComputer) {
    Announcements said = new Announcements(games);
    Scoresheet sheet = new Scoresheet();
    Set<Boolean> followed = new HashSet<>();
    for (PlayedGame game : games) {
      Game reached = game.reached();
      boolean isATie = reached.result() == Result.TIE;
      boolean isSecondsWin =
          reached.result() != Result.OPEN && reached.toMove() == game.start().toMove();
      if ((isATie || isSecondsWin) && !sheet.hasFault() && followed.add(isATie)) {
        sheet.include(new Rematch(runner, game).play(said, againstAComputer));
      }
    }
    return sheet;
  }

  private Scoresheet play(Announcements said, Consumer<Match> againstAComputer) {
    Controls way = new Openings(runner, runner.run(finished), this::tryAt).findFirst();
    if (way == null && unready != null) {
      Sentence place = BoardSentences.place(Rules.CLASSIC, CENTRE);
      fail(unready, CENTRE, "other", Sentence.of("referee.ignored", place));
    } else if (way != null && !sheet.hasFault()) {
      Match match = new Match(runner, way);
      if (way.hasComputer()) {
        againstAComputer.accept(match);
      } else {
        match.play(GamePlan.ONE_OF_EACH);
      }
      List<PlayedGame> games = match.games();
      new Rulings(games, said.ofARematch(games), sheet).judge();
      if (!way.hasComputer()) {
        new Slips(runner, way, sheet).tryTakenCells(games, 1);
      }
    }
    return sheet.inARematch(finished.actions().size());
  }

  /** A cell that the first game left empty shows whether its marks are still there. */
  private @Nullable Controls tryAt(Run opening) {
    Controls old = first.controls();
    Controls again = new Controls(opening.script(), old.keys(), old.display());
    Board ended = first.reached().board();
    Board start = again.startOf(opening);
    int cell = start.blanks()[0];
    for (int blank : ended.blanks()) {
      cell = start.at(blank) == Mark.BLANK ? blank : cell;
    }
    Board shown = again.boardAfter(runner, List.of(cell));
    if (Turn.addsAMark(ended, shown, cell)) {
      fail(again, cell, "plays-on", Sentence.of("referee.oldMarks"));
      return again;
    }
    if (unready == null && looksReadyButIsNot(opening, again)) {
      unready = again;
    }
    // A move that is taken for an answer may set off a computer, which picks that very cell.
    Controls way = again.afterTrying(runner, cell);
    int other = start.blanks()[start.blanks()[1] == cell ? 2 : 1];
    return way == null || again.afterTrying(runner, other) == null ? null : way;
  }

  /**
   * Whether a page that needed no opening has cleared its board and offers what it did then, but
   * lets two clicks mark nothing.
   */
  private boolean looksReadyButIsNot(Run opening, Controls again) {
    Screen fresh = first.run().screens().get(0);
    Screen now = opening.last();
    return again.isClicked()
        && first.controls().actionsAfter(0) == 0
        && opening.script().actions().size() > finished.actions().size()
        && now.cells().equals(fresh.cells())
        && now.controls().equals(fresh.controls())
        && runner.run(again.script(List.of(CENTRE, 0))).last().cells().equals(fresh.cells());
  }

  private void fail(Controls again, int cell, String mistake, Sentence sentence) {
    Run run = runner.run(again.script(List.of(cell)));
    Proof proof = first.in(run).proof(first.reached(), again.actionsAfter(1));
    sheet.broke(Rule.REMATCH, run, new GameFault(mistake, sentence, proof));
  }
}
