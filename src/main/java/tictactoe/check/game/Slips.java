package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;

/** Tries what people do by mistake: a cell that is taken, and bad input. */
final class Slips {
  private final Runner runner;
  private final Controls controls;
  private final Scoresheet sheet;

  Slips(Runner runner, Controls controls, Scoresheet sheet) {
    this.runner = runner;
    this.controls = controls;
    this.sheet = sheet;
  }

  /** Takes the games of a match. Each cell is tried, since many programs have code for each. */
  void tryTakenCells(List<PlayedGame> games, int maxTries) {
    Set<String> tried = new HashSet<>();
    for (PlayedGame game : games) {
      for (int index = 0; index < 2 && index <= game.lastCounted(); index++) {
        Game position = game.turns().get(index).after();
        int cell = position.lastMove();
        // Programs also have code for each side, so the first player tries a few cells too.
        String which = index == 0 ? "cell " + cell : "side " + cell % 3;
        if (game.wentOnAfter(index)
            && tried.size() < maxTries
            && !runner.isWornOut()
            && tried.add(which)) {
          tryTaken(game, index, controls.move(cell), "referee.overwrites");
          if (tried.size() <= 2 && !sheet.hasFault() && !runner.isWornOut()) {
            tryTakenInAnotherWay(game, index, cell);
          }
        }
      }
    }
  }

  private void tryTakenInAnotherWay(PlayedGame game, int index, int cell) {
    if (controls.isClicked()) {
      // A page may look for the mark in what was clicked, and the mark may not fill its cell.
      Action click = new Action.ClickCell(cell, Action.Manner.AT_THE_EDGE);
      tryTaken(game, index, List.of(click), "referee.overwritesAtTheEdge");
    } else {
      // A console may ask again with an if, where it needs a loop.
      List<Action> twice = new ArrayList<>(controls.move(cell));
      twice.addAll(controls.move(cell));
      tryTaken(game, index, twice, "referee.overwrites");
    }
  }

  /**
   * Plays each kind of ending with a taken cell on the way. A program may count that as a move, or
   * ask again by calling itself and forget the end on the way back.
   */
  void tryEndingsAfterASlip(Announcements said) {
    List<PlayedGame> games = new ArrayList<>();
    for (List<Integer> cells : GamePlan.ONE_OF_EACH) {
      // Where a slip costs the turn, a second one gives it back. Any other comes late, but so that
      // a program which counts it still shows the move after it before it ends.
      Controls.Slip slip =
          sheet.has(GameFindings.Remark.LOSES_TURN)
              ? new Controls.Slip(1, 2)
              : new Controls.Slip(Math.min(cells.size(), 7) - 1, 1);
      int move = slip.before();
      Match match = new Match(runner, controls.with(slip));
      match.play(List.of(cells));
      for (PlayedGame game : match.games()) {
        // Otherwise the slip ended the game or changed the turn, and the plan no longer holds.
        if (game.turns().size() > move && game.turns().get(move).outcome() == Turn.Outcome.LANDED) {
          games.add(game);
        }
      }
    }
    Scoresheet own = new Scoresheet();
    new Rulings(games, said, own).judge();
    sheet.include(own.afterASlip());
  }

  /** A program that crashes on good input too says nothing by crashing on bad. */
  void tryBadInput() {
    GameFault fault = sheet.fault();
    if (fault != null && fault.trouble().happened()) {
      return;
    }
    for (List<Action> input : controls.keys().badInputs()) {
      Screen last = runner.isWornOut() ? null : runner.run(controls.opening().then(input)).last();
      boolean fails = last != null && (last.ending() == Ending.THREW || last.ending().wasStopped());
      if (last != null && fails && last.trouble().isProgramsOwn()) {
        sheet.remark(GameFindings.Remark.BAD_INPUT);
        return;
      }
    }
  }

  /** Plays on the last mark, and then on a free cell to see what became of the board. */
  private void tryTaken(PlayedGame game, int index, List<Action> move, String ifReplaced) {
    Game position = game.turns().get(index).after();
    int taken = position.lastMove();
    int free = position.board().blanks()[0];
    int done = controls.actionsAfter(index + 1);

    Script slipped = game.run().script().upTo(done).then(move);
    Run run = runner.run(slipped.then(controls.move(free)).then(controls.keys().pause()));
    List<Screen> screens = run.screensOf(done, move.size());
    // A program with a source of chance that is not seeded may have played another game.
    if (screens.isEmpty() || !run.screensOf(0, done).equals(game.run().screensOf(0, done))) {
      return;
    }
    Proof proof = game.in(run).proof(position, done + move.size());
    GameFault fault = GameFault.ofCrash(controls.display().read(screens), proof);
    Sight sight = controls.display().read(run.screensOf(done, run.screens().size()));
    Board shown = sight.fullest();
    Mark owner = position.board().at(taken);
    if (shown != null
        && shown.at(taken) == owner.opponent()
        && Turn.extendsBoard(shown.with(taken, owner), position.board())) {
      fault = new GameFault("overwrites", Sentence.of(ifReplaced, owner), proof);
    }
    if (fault != null) {
      sheet.broke(Rule.TAKEN, run, fault.lighting(List.of(taken)));
    } else if (!controls.isClicked() && showsBothMarks(sight, position.board(), free)) {
      Proof longer = game.in(run).proof(position, run.script().actions().size());
      GameFault twice = new GameFault("overwrites", Sentence.of("referee.markedTwice"), longer);
      sheet.broke(Rule.TAKEN, run, twice.only("referee.afterASlip").lighting(List.of(free)));
    } else if (shown != null && Turn.extendsBoard(shown, position.board())) {
      sheet.held(Rule.TAKEN, run);
      boolean movedTwice = shown.count(owner) > shown.count(owner.opponent()) + 1;
      if (controls.hasComputer() ? movedTwice : shown.at(free) == owner) {
        sheet.remark(GameFindings.Remark.LOSES_TURN);
      }
    }
  }

  /** A board that lacks the game's marks may be an example, shown as help. */
  private static boolean showsBothMarks(Sight sight, Board position, int cell) {
    List<Mark> marks = new ArrayList<>();
    for (Board board : sight.boards()) {
      marks.add(Turn.extendsBoard(board, position) ? board.at(cell) : Mark.BLANK);
    }
    return marks.contains(Mark.X) && marks.contains(Mark.O);
  }
}
