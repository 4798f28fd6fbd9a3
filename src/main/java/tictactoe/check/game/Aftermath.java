package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Script;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;

/** Tries the roundabout ways in which a game may go on after its end. */
final class Aftermath {
  private final Runner runner;
  private final PlayedGame won;
  private final Script finished;
  private final int free;
  private final Scoresheet sheet = new Scoresheet();

  private Aftermath(Runner runner, PlayedGame won) {
    this.runner = runner;
    this.won = won;
    finished = won.scriptToItsEnd();
    free = won.reached().board().blanks()[0];
  }

  /** Follows the first of these games that a person won with room to spare. */
  static Scoresheet of(List<PlayedGame> games, Runner runner) {
    for (PlayedGame game : games) {
      if (game.isWonByAPerson() && !game.reached().board().isFull()) {
        return new Aftermath(runner, game).play(games);
      }
    }
    return new Scoresheet();
  }

  private Scoresheet play(List<PlayedGame> games) {
    Controls controls = won.controls();
    if (controls.isClicked()) {
      // A page that ends its game by a timer may take moves until that runs.
      tryAMove(
          List.of(),
          List.of(new Action.ClickCell(free, Action.Manner.HASTY)),
          "referee.playsOnBriefly");
    }
    // Turning down another game, or closing the result, may lead back to the old one.
    for (List<Action> answer : answersTo(runner.run(finished))) {
      tryAMove(answer, controls.move(free), "referee.playsOnLater");
    }
    if (!controls.isClicked()) {
      tryAMoveAfterATie(games);
    }
    return sheet;
  }

  /** A console that stops asking for moves at a win should stop at a tie too, or begin again. */
  private void tryAMoveAfterATie(List<PlayedGame> games) {
    Announcements said = new Announcements(games);
    Display display = won.controls().display();
    if (said.asksForAMove(display.read(List.of(runner.run(finished).last())))) {
      return;
    }
    for (PlayedGame game : games) {
      int last = game.lastCounted();
      if (game.reached().result() == Result.TIE && isStuck(game, said)) {
        GameFault fault =
            new GameFault("other", Sentence.of("referee.asksOnAtATie"), game.proof(last));
        sheet.broke(Rule.TIES, game.run(), fault);
        return;
      }
    }
  }

  private boolean isStuck(PlayedGame tie, Announcements said) {
    if (!said.asksForAMove(tie.turns().get(tie.lastCounted()).sight())) {
      return false;
    }
    Script end = tie.scriptToItsEnd();
    Run run = runner.run(end.then(tie.controls().move(free)));
    Sight sight =
        tie.controls().display().read(run.screensOf(end.actions().size(), run.screens().size()));
    Board shown = sight.fullest();
    return said.asksForAMove(sight) && (shown == null || shown.isFull());
  }

  private List<List<Action>> answersTo(Run end) {
    if (won.controls().isClicked()) {
      return Answers.clicks(end);
    }
    List<List<Action>> answers = new ArrayList<>();
    for (String answer : Answers.offered(end)) {
      if (end.waits() && String.join(" ", Lines.of(end.last())).contains(answer)) {
        answers.add(MoveFormat.typing(answer));
      }
    }
    return answers;
  }

  private void tryAMove(List<Action> answer, List<Action> move, String ifItLands) {
    if (sheet.hasFault() || runner.isWornOut()) {
      return;
    }
    Run run = runner.run(finished.then(answer).then(move));
    int done = run.script().actions().size();
    Game game = won.reached();
    Sight sight = won.controls().display().read(run.screensOf(done - move.size(), move.size()));
    if (Turn.addsAMark(game.board(), sight.fullest(), free)) {
      Sentence sentence = Sentence.of(ifItLands, game.toMove().opponent());
      sheet.broke(
          Rule.STOPS, run, new GameFault("plays-on", sentence, won.in(run).proof(game, done)));
    }
  }
}
