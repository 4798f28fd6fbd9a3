package tictactoe.check.game;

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

/** Tries what people do by mistake: a cell that is taken, a word, and a move off the board. */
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
          tryTaken(game, index, position);
        }
      }
    }
  }

  void tryBadInput() {
    for (List<Action> input : controls.badInputs()) {
      Screen last = runner.isWornOut() ? null : runner.run(controls.opening().then(input)).last();
      boolean fails = last != null && (last.ending() == Ending.THREW || last.ending().wasStopped());
      if (last != null && fails && last.trouble().isProgramsOwn()) {
        sheet.remark(GameFindings.Remark.BAD_INPUT);
        return;
      }
    }
  }

  /** Plays on the last mark, and then on a free cell to see what became of the board. */
  private void tryTaken(PlayedGame game, int index, Game position) {
    int taken = position.lastMove();
    int free = position.board().blanks()[0];
    int done = controls.actionsAfter(index + 1);
    Script before =
        new Script(game.run().script().seed(), game.run().script().actions().subList(0, done));
    List<Action> move = controls.moves().get(taken);
    Run run = runner.run(before.then(move).then(controls.moves().get(free)).then(controls.pause()));
    List<Screen> screens = run.screensOf(done, move.size());
    if (screens.isEmpty()) {
      return;
    }
    PlayedGame played =
        new PlayedGame(controls, run, game.start(), game.turns().subList(0, index + 1));
    Proof proof = played.proof(position, done + move.size());
    GameFault fault = GameFault.ofCrash(controls.display().read(screens), proof);
    Board shown = controls.display().read(run.screensOf(done, run.screens().size())).fullest();
    Mark owner = position.board().at(taken);
    if (shown != null
        && shown.at(taken) == owner.opponent()
        && Turn.extendsBoard(shown.with(taken, owner), position.board())) {
      fault = new GameFault("overwrites", Sentence.of("referee.overwrites", owner), proof);
    }
    if (fault != null) {
      sheet.broke(Rule.TAKEN, run, fault.lighting(List.of(taken)));
    } else if (shown != null && Turn.extendsBoard(shown, position.board())) {
      sheet.held(Rule.TAKEN, run);
      boolean movedTwice = shown.count(owner) > shown.count(owner.opponent()) + 1;
      if (controls.hasComputer() ? movedTwice : shown.at(free) == owner) {
        sheet.remark(GameFindings.Remark.LOSES_TURN);
      }
    }
  }
}
