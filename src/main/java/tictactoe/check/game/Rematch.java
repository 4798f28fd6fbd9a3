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

  /** So many characters tell one question from another that has the same prompt. */
  private static final int LENGTH_OF_A_MENU = 60;

  private final Runner runner;
  private final PlayedGame first;
  private final Script finished;
  private final Scoresheet sheet = new Scoresheet();

  /** The first fresh start that took no move. Some other answer may yet start the game. */
  private @Nullable Controls unready;

  private Rematch(Runner runner, PlayedGame first) {
    this.runner = runner;
    this.first = first;
    finished = first.scriptToItsEnd();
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
    if (way != null && !sheet.hasFault()) {
      tryAnOldCell(way);
    }
    if (way == null && unready != null) {
      fail(unready, CENTRE, "other", Sentence.of("referee.noSecondGame"));
    } else if (way != null && !sheet.hasFault()) {
      Match match = new Match(runner, way);
      if (way.hasComputer()) {
        againstAComputer.accept(match);
      } else {
        match.play(GamePlan.ONE_OF_EACH);
      }
      List<PlayedGame> games = match.games();
      new Slips(runner, way, sheet).tryTakenCells(games, 1);
      new Rulings(games, said.ofARematch(games), sheet).judge();
    }
    return sheet.inARematch(finished.actions().size());
  }

  /** A program that looks as it did at its start gets the answers that began the first game. */
  private @Nullable Controls tryAt(Run run) {
    Controls way = tryAMove(run);
    Run ready = run;
    if (way == null && looksAsAfter(0, run)) {
      ready = runner.run(run.script().then(first.controls().opening().actions()));
      way = ready.waits() ? tryAMove(ready) : null;
    }
    if (way == null && unready == null && shouldTakeAMove(ready) && takesNoMove(ready)) {
      unready = controlsAt(ready);
    }
    return way;
  }

  private Controls controlsAt(Run opening) {
    return new Controls(opening.script(), first.controls().keys(), first.controls().display());
  }

  /** A cell that the first game left empty shows whether its marks are still there. */
  private @Nullable Controls tryAMove(Run opening) {
    Controls again = controlsAt(opening);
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
    // A move that is taken for an answer may set off a computer, which picks that very cell.
    Controls way = again.afterTrying(runner, cell);
    int other = start.blanks()[start.blanks()[1] == cell ? 2 : 1];
    return way == null || again.afterTrying(runner, other) == null ? null : way;
  }

  /** A program may clear what it shows, and keep the marks in its own board. */
  private void tryAnOldCell(Controls way) {
    int cell = first.reached().moves()[0];
    Sight sight = way.sightOf(runner.run(way.script(List.of(cell))), 0);
    if (sight != null
        && way.start().at(cell) == Mark.BLANK
        && way.start().equals(sight.fullest())) {
      Sentence place = BoardSentences.place(Rules.CLASSIC, cell);
      fail(way, cell, "other", Sentence.of("referee.ignored", place));
    }
  }

  /** Any other look may be a question that only a second game has. */
  private boolean shouldTakeAMove(Run ready) {
    return ready.script().actions().size() > finished.actions().size()
        && (looksAsAfter(0, ready) || looksAsAfter(first.controls().actionsAfter(0), ready));
  }

  private boolean takesNoMove(Run ready) {
    Controls again = controlsAt(ready);
    List<Integer> twoMoves = List.of(CENTRE, 0);
    return again.boardAfter(runner, List.of(CENTRE)).equals(Board.empty())
        && again.boardAfter(runner, twoMoves).equals(Board.empty())
        && runner.run(again.script(twoMoves)).last().cells().equals(ready.last().cells());
  }

  /** Whether a run waits with what the first game showed after so many actions. */
  private boolean looksAsAfter(int actionCount, Run run) {
    Screen then = first.run().screens().get(actionCount);
    Screen now = run.last();
    return run.waits()
        && now.cells().equals(then.cells())
        && now.controls().equals(then.controls())
        && lastWordsOf(now).equals(lastWordsOf(then));
  }

  private static String lastWordsOf(Screen screen) {
    return screen.printed().substring(Math.max(0, screen.printed().length() - LENGTH_OF_A_MENU));
  }

  private void fail(Controls again, int cell, String mistake, Sentence sentence) {
    Run run = runner.run(again.script(List.of(cell)));
    Proof proof = first.in(run).proof(first.reached(), again.actionsAfter(1));
    sheet.broke(Rule.REMATCH, run, new GameFault(mistake, sentence, proof));
  }
}
