package tictactoe.check.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;

/** Holds each game of a match to the rules, by what the program did and by what it said. */
final class Rulings {
  private final List<PlayedGame> games;
  private final Announcements said;
  private final Scoresheet sheet;
  private final Wins wins;

  Rulings(List<PlayedGame> games, Announcements said, Scoresheet sheet) {
    this.games = games;
    this.sheet = sheet;
    this.said = said;
    wins = new Wins(said, sheet);
  }

  /** A computer's skipped move is judged only if the sheet has the trial of a taken cell. */
  void judge() {
    for (PlayedGame game : games) {
      // With another seed, a program may ask other questions first, and then no move is made.
      if (!game.turns().isEmpty() && movesHold(game)) {
        judgeEnd(game, game.lastCounted());
      }
    }
    wins.judge();
  }

  /** Only a game's last turn can have crashed or gone astray, since it is followed no further. */
  private boolean movesHold(PlayedGame game) {
    int index = game.turns().size() - 1;
    if (game.turns().get(index).before().result() != Result.OPEN) {
      index--; // That move came after the end, and may have answered anything.
    }
    GameFault fault = wasAskedFor(game, index) ? faultOfMove(game, index) : null;
    if (fault != null) {
      sheet.broke(ruleOf(game.turns().get(index)), game.run(), fault);
    } else if (game.lastCounted() >= 1) {
      sheet.held(Rule.TURNS, game.run());
    }
    return fault == null;
  }

  /** A move that went as it should, and then failed, has broken the rule for its ending. */
  private static Rule ruleOf(Turn turn) {
    Result result = turn.counts() ? turn.after().result() : Result.OPEN;
    return result == Result.OPEN ? Rule.TURNS : result == Result.TIE ? Rule.TIES : Rule.WINS;
  }

  /** Whether the program took what was sent for a move, and not for the answer to a question. */
  private boolean wasAskedFor(PlayedGame game, int index) {
    Turn turn = game.turns().get(index);
    boolean followsNews = index > 0 && said.standsOut(game.turns().get(index - 1).sight());
    return turn.outcome() == Turn.Outcome.LANDED
        || (said.asksForAMove(turn.prompt()) && !followsNews);
  }

  private @Nullable GameFault faultOfMove(PlayedGame game, int index) {
    Turn turn = game.turns().get(index);
    Proof proof = game.proof(index);
    GameFault crash = GameFault.ofCrash(turn.sight(), proof);
    if (crash != null) {
      return crash;
    }
    Sentence place = BoardSentences.place(Rules.CLASSIC, turn.cell());
    boolean shouldLand = said.hasFollowedAGame() && !Turn.isDecided(turn.before());
    Sentence wrong =
        switch (turn.outcome()) {
          case REPLACED -> Sentence.of("referee.computerOverwrites");
          case MOVED_TWICE -> Sentence.of("referee.computerMovesTwice");
          case WRONG_MARK -> Sentence.of("referee.wrongMark", turn.before().toMove());
          case MISPLACED -> Sentence.of("referee.misplaced", place);
          case IGNORED -> shouldLand ? Sentence.of("referee.ignored", place) : null;
          case LANDED, UNSEEN, PLAYED_ON, OTHER_BOARD -> null;
        };
    String mistake = turn.outcome() == Turn.Outcome.REPLACED ? "overwrites" : "other";
    return wrong == null
        ? null
        : new GameFault(mistake, wrong, proof)
            .lighting(List.of(turn.cell()))
            .orErrorIn(turn.sight());
  }

  private void judgeEnd(PlayedGame game, int index) {
    if (index < 0) {
      sheet.lostTrack();
      return;
    }
    Game reached = game.reached();
    if (reached.result() == Result.TIE) {
      judgeTie(game, index);
    } else if (reached.result() != Result.OPEN) {
      wins.add(new Win(game, index));
    } else if (game.endsAtASkippedMove()) {
      judgeSkippedMove(game, index);
    } else if (!computerMayHaveEndedIt(game, index)) {
      judgeOpenGame(game, index);
    } else if (endedAtAForcedTie(game.turns().get(index))) {
      judgeTie(game, index);
    }
    if (reached.cursor() >= 7) {
      sheet.held(Rule.GOES_ON, game.run());
    }
  }

  private void judgeOpenGame(PlayedGame game, int index) {
    Turn turn = game.turns().get(index);
    boolean seemsOver = said.standsOut(turn.sight()) && game.next(index) != null;
    if (!turn.sight().ending().waits() || (seemsOver && !game.wentOnAfter(index))) {
      if (Turn.isDecided(turn.after())) {
        sheet.held(Rule.TIES, game.run());
      } else if (wasAskedFor(game, index)) {
        judgeEarlyEnd(game, index);
      } else {
        sheet.lostTrack();
      }
    } else if (game.next(index) != null) {
      sheet.lostTrack();
    }
  }

  /** Where a taken cell costs a person the turn, it may cost the computer too. */
  private void judgeSkippedMove(PlayedGame game, int index) {
    if (!sheet.hasHeld(Rule.TAKEN)) {
      sheet.lostTrack();
    } else if (!sheet.has(GameFindings.Remark.LOSES_TURN)) {
      GameFault fault =
          new GameFault("other", Sentence.of("referee.computerSkips"), game.proof(index));
      sheet.broke(Rule.TURNS, game.run(), fault.orErrorIn(game.turns().get(index).sight()));
    }
  }

  /** Whether a computer's move may have ended the game without being shown. */
  private static boolean computerMayHaveEndedIt(PlayedGame game, int index) {
    Turn turn = game.turns().get(index);
    if (!game.controls().hasComputer() || turn.gotAReply() || game.wentOnAfter(index)) {
      return false;
    }
    for (int cell : turn.after().board().blanks()) {
      if (turn.after().play(cell).result() != Result.OPEN) {
        return true;
      }
    }
    return false;
  }

  /** The computer's move was not shown, but it had only one. */
  private static boolean endedAtAForcedTie(Turn turn) {
    Game after = turn.after();
    return !turn.sight().ending().waits() && after.cursor() == 8 && Turn.isDecided(after);
  }

  /** A program whose wins cannot be seen may show its ties in the same way. */
  private void judgeTie(PlayedGame game, int index) {
    Sight sight = game.turns().get(index).sight();
    GameFault fault = null;
    if (said.namesAWinner(sight) && said.ofATie(sight).isEmpty()) {
      fault = new GameFault("other", Sentence.of("referee.tieAsWin"), game.proof(index));
    } else if (said.atMostAsks(sight) && (said.showsWins() || said.asksForAMove(sight))) {
      fault = new GameFault("missed-tie", Sentence.of("referee.missedTie"), game.proof(index));
    }
    if (fault == null) {
      sheet.held(Rule.TIES, game.run());
    } else {
      sheet.broke(Rule.TIES, game.run(), fault.orErrorIn(sight));
    }
  }

  /** The program stopped, or announced an end, in a game that could still be won. */
  private void judgeEarlyEnd(PlayedGame game, int index) {
    Sight sight = game.turns().get(index).sight();
    Proof proof = game.proof(index);
    GameFault fault = new GameFault("other", Sentence.of("referee.earlyEnd"), proof);
    if (said.isLikeAWin(sight)) {
      fault = FalseWins.diagnose(games, game.reached(), proof);
    } else if (said.isLikeATie(sight)) {
      fault = new GameFault("early-tie", Sentence.of("referee.earlyTie"), proof);
    } else if (sight.ending().waits()) {
      sheet.lostTrack(); // It may only have asked something that the referee cannot answer.
      return;
    }
    sheet.broke(Rule.GOES_ON, game.run(), fault);
  }
}
