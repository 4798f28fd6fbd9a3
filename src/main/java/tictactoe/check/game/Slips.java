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
import tictactoe.core.Result;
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

  /** A program that asks again by calling itself may forget the end of the game on the way back. */
  void tryAWinAfterASlip(List<PlayedGame> games) {
    for (PlayedGame game : games) {
      int last = game.lastCounted();
      Turn after = game.next(last);
      boolean stopped = !game.run().waits() || (after != null && !after.continuesTheGame());
      if (last == 4 && game.reached().result() != Result.OPEN && stopped) {
        tryAWinAfterASlip(game, game.turns().get(last));
        return;
      }
    }
  }

  private void tryAWinAfterASlip(PlayedGame game, Turn winning) {
    int done = controls.actionsAfter(winning.before().cursor());
    int free = winning.after().board().blanks()[0];
    Script script = beginningOf(game, done).then(controls.moves().get(winning.before().lastMove()));
    script = script.then(controls.moves().get(winning.cell())).then(controls.pause());
    script = script.then(controls.moves().get(free)).then(controls.pause());
    Run run = runner.run(script);
    Board shown = controls.display().read(run.screensOf(done, script.actions().size())).fullest();
    if (shown != null
        && Turn.extendsBoard(shown, winning.after().board())
        && shown.at(free) != Mark.BLANK) {
      PlayedGame played = new PlayedGame(controls, run, game.start(), game.turns());
      Proof proof = played.proof(winning.after(), script.actions().size());
      Sentence sentence = Sentence.of("referee.playsOn", winning.before().toMove());
      sheet.broke(Rule.STOPS, run, new GameFault("plays-on", sentence, proof));
    }
  }

  private static Script beginningOf(PlayedGame game, int actionCount) {
    Script whole = game.run().script();
    return new Script(whole.seed(), whole.actions().subList(0, actionCount));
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
    Script before = beginningOf(game, done);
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
