package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Script;
import tictactoe.core.Game;
import tictactoe.internal.Sentence;

/** Tries the roundabout ways to make a move in a game that has been won. */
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
        return new Aftermath(runner, game).play();
      }
    }
    return new Scoresheet();
  }

  private Scoresheet play() {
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
      tryAMove(answer, controls.move(free), "referee.playsOn");
    }
    return sheet;
  }

  private List<List<Action>> answersTo(Run end) {
    if (won.controls().isClicked()) {
      return Answers.clicks(end);
    }
    List<List<Action>> answers = new ArrayList<>();
    if (end.waits()) {
      Answers.offered(end).forEach(answer -> answers.add(MoveFormat.typing(answer)));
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
