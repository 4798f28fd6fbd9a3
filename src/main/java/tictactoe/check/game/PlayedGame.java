package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Script;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;

/**
 * One run of a program, followed move by move.
 *
 * @param start the game before a person's first move
 * @param turns as far as the first that did not go by the rules, or the program's end
 */
record PlayedGame(Controls controls, Run run, Game start, List<Turn> turns) {
  /** Takes the cells that the run's script plays. */
  static PlayedGame follow(Controls controls, Run run, List<Integer> cells) {
    Game start = start(controls, run, cells);
    List<Turn> turns = new ArrayList<>();
    Game game = start;
    for (int move = 0; move < cells.size(); move++) {
      Sight sight = controls.sightOf(run, move);
      if (sight == null || game.board().at(cells.get(move)) != Mark.BLANK) {
        break;
      }
      String prompt = Lines.prompt(run.screens().get(controls.actionsAfter(move)));
      boolean replyIsMissing =
          controls.hasComputer() && game.toMove() != start.toMove() && game.result() == Result.OPEN;
      Turn seen = Turn.of(game, cells.get(move), sight, prompt, controls.hasComputer());
      Turn turn = replyIsMissing ? seen.unfollowed() : seen;
      turns.add(turn);
      if (!turn.counts() || turn.isOverrun()) {
        break;
      }
      game = turn.after();
    }
    return new PlayedGame(controls, run, start, borneOut(turns));
  }

  /** One move may go unseen. After that, only a later board can show that the game went on. */
  private static List<Turn> borneOut(List<Turn> turns) {
    int unseenFrom = 0;
    for (int index = 0; index < turns.size(); index++) {
      unseenFrom = turns.get(index).continuesTheGame() ? index + 1 : unseenFrom;
    }
    int doubtful = unseenFrom + 1;
    if (doubtful >= turns.size() || turns.get(doubtful).outcome() != Turn.Outcome.UNSEEN) {
      return turns;
    }
    return followedUpTo(doubtful, turns);
  }

  private static List<Turn> followedUpTo(int doubtful, List<Turn> turns) {
    List<Turn> sure = new ArrayList<>(turns.subList(0, doubtful));
    sure.add(turns.get(doubtful).unfollowed());
    return sure;
  }

  /** An unseen move that follows an announcement may have been taken as the answer to it. */
  PlayedGame withoutAnswerTo(Announcements said) {
    int last = lastCounted();
    boolean isAnAnswer =
        last > 0
            && turns.get(last).outcome() == Turn.Outcome.UNSEEN
            && said.standsOut(turns.get(last - 1).sight())
            && (controls.isClicked() || !said.asksForAMove(turns.get(last).prompt()));
    return isAnAnswer ? new PlayedGame(controls, run, start, followedUpTo(last, turns)) : this;
  }

  /** Who begins, and with which mark, may be left to chance, so it is read from each run. */
  private static Game start(Controls controls, Run run, List<Integer> cells) {
    Board board = controls.startOf(run);
    for (int cell = 0; cell < 9; cell++) {
      if (controls.hasComputer() && board.at(cell) != Mark.BLANK) {
        return Game.from(Board.empty(), board.at(cell)).play(cell);
      }
    }
    Sight sight = cells.isEmpty() ? null : controls.sightOf(run, 0);
    Board shown = sight == null ? null : sight.fullest();
    Mark mark = shown == null ? Mark.BLANK : shown.at(cells.get(0));
    boolean isKnown = mark != Mark.BLANK && run.script().seed() != controls.opening().seed();
    return Game.from(Board.empty(), isKnown ? mark : controls.firstMark());
  }

  /** This game's moves, in a run that begins with them. */
  PlayedGame in(Run longer) {
    return new PlayedGame(controls, longer, start, turns);
  }

  /** Its script, as far as the move that gave its result. */
  Script scriptToItsEnd() {
    int moves = 0;
    while (moves < turns.size() && turns.get(moves).before().result() == Result.OPEN) {
      moves++;
    }
    return run.script().upTo(controls.actionsAfter(moves));
  }

  /** The game as far as it went by the rules. */
  Game reached() {
    Game game = start;
    for (Turn turn : turns) {
      game = turn.counts() ? turn.after() : game;
    }
    return game;
  }

  /** Whether the side that made the first of these turns has won. */
  boolean isWonByAPerson() {
    Game end = reached();
    return end.result() != Result.OPEN
        && end.result() != Result.TIE
        && end.toMove() != start.toMove();
  }

  /** The index of the last turn that went by the rules, or -1. */
  int lastCounted() {
    int last = turns.size() - 1;
    return last >= 0 && !turns.get(last).counts() ? last - 1 : last;
  }

  /** The turn after this one, or null if there was none. */
  @Nullable Turn next(int index) {
    return index + 1 < turns.size() ? turns.get(index + 1) : null;
  }

  /** Whether a later board shows that the game went on after a turn. */
  boolean wentOnAfter(int index) {
    for (Turn later : turns.subList(index + 1, turns.size())) {
      if (later.continuesTheGame()) {
        return true;
      }
    }
    return false;
  }

  /** Whether its computer made no reply to a move, and a person could then move again. */
  boolean endsAtASkippedMove() {
    int last = lastCounted();
    Turn again = next(last);
    if (!controls.hasComputer() || last < 0 || again == null || !turns.get(last).awaitsAReply()) {
      return false;
    }
    // A computer that only paused may take the very cell that was sent.
    Board shown = again.sight().fullest();
    return again.continuesTheGame() && shown != null && shown.at(again.cell()) == start.toMove();
  }

  /** How to see what a turn showed. */
  Proof proof(int index) {
    Turn turn = turns.get(index);
    return proof(turn.counts() ? turn.after() : turn.before(), controls.actionsAfter(index + 1));
  }

  /** How to see what some more actions showed, after the moves of a game. */
  Proof proof(Game game, int actionCount) {
    List<Integer> movesEnd = new ArrayList<>();
    while (movesEnd.size() <= start.cursor()) {
      movesEnd.add(controls.actionsAfter(0));
    }
    for (int index = 0; index < turns.size(); index++) {
      while (movesEnd.size() <= turns.get(index).after().cursor()) {
        movesEnd.add(controls.actionsAfter(index + 1));
      }
    }
    Proof proof = run.proof(game, movesEnd, actionCount);
    return controls.hasComputer() && game.cursor() > 2
        ? proof.withHint(Sentence.of("referee.byChance"))
        : proof;
  }
}
