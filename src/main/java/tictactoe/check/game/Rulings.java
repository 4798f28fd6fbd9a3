package tictactoe.check.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Ending;
import tictactoe.core.Board;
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

  /** Whether some game was followed far enough to trust that a move which fails was well sent. */
  private boolean isUnderstood;

  Rulings(List<PlayedGame> games, Scoresheet sheet) {
    this.games = games;
    this.sheet = sheet;
    said = new Announcements(games);
    wins = new Wins(games, said, sheet);
    for (PlayedGame game : games) {
      isUnderstood |= game.reached().cursor() >= 5;
    }
  }

  void judge() {
    for (PlayedGame game : games) {
      if (!breaksOff(game)) {
        judgeEnd(game, game.lastCounted());
      }
    }
    wins.judge();
  }

  /** Whether the game came to no end of its own, because it crashed or a move went astray. */
  private boolean breaksOff(PlayedGame game) {
    if (game.turns().isEmpty()) {
      // It was seen to start with another seed, so this is the program's own doing.
      Sight sight = game.controls().display().read(game.run().screens());
      GameFault crash =
          GameFault.ofCrash(sight, game.proof(Game.classic(), game.controls().actionsAfter(0)));
      if (crash != null && !game.controls().opening().actions().isEmpty()) {
        return true;
      } else if (crash != null) {
        sheet.broke(Rule.TURNS, game.run(), crash);
      }
      return true;
    }
    int index = game.turns().size() - 1;
    if (game.turns().get(index).before().result() != Result.OPEN) {
      index--; // That move came after the end, and may have answered anything.
    }
    Turn turn = game.turns().get(index);
    boolean wasAskedFor = turn.outcome() == Turn.Outcome.LANDED || wasAskedFor(game, index);
    GameFault fault = wasAskedFor ? faultOf(game, index) : null;
    if (fault != null) {
      sheet.broke(Rule.TURNS, game.run(), fault);
    } else if (game.lastCounted() >= 1) {
      sheet.held(Rule.TURNS, game.run());
    }
    return fault != null;
  }

  private boolean wasAskedFor(PlayedGame game, int index) {
    return index == 0
        || (said.asksForAMove(game.turns().get(index).prompt())
            && !said.standsOut(game.turns().get(index - 1).sight()));
  }

  private @Nullable GameFault faultOf(PlayedGame game, int index) {
    Turn turn = game.turns().get(index);
    Proof proof = game.proof(index);
    GameFault crash = GameFault.ofCrash(turn.sight(), proof);
    if (crash != null) {
      return crash;
    }
    Sentence place = BoardSentences.place(Rules.CLASSIC, turn.cell());
    GameFault fault =
        switch (turn.outcome()) {
          case REPLACED ->
              new GameFault("overwrites", Sentence.of("referee.computerOverwrites"), proof);
          case WRONG_MARK ->
              new GameFault(
                  "other", Sentence.of("referee.wrongMark", turn.before().toMove()), proof);
          case MISPLACED -> new GameFault("other", Sentence.of("referee.misplaced", place), proof);
          case IGNORED ->
              isUnderstood
                      && turn.sight().ending().waits()
                      
                      && !Turn.isDecided(turn.before())
                  ? new GameFault("other", Sentence.of("referee.ignored", place), proof)
                  : null;
          case LANDED, UNSEEN, PLAYED_ON, OTHER_BOARD -> null;
        };
    return fault == null ? null : orItsError(fault.lighting(List.of(turn.cell())), turn.sight());
  }

  /** A page outlives an error, which is then the cause of whatever else went wrong in that move. */
  static GameFault orItsError(GameFault fault, Sight sight) {
    return sight.trouble().happened() ? GameFault.threw(sight.trouble(), fault.proof()) : fault;
  }

  private void judgeEnd(PlayedGame game, int index) {
    if (index < 0) {
      sheet.lostTrack();
      return;
    }
    Turn turn = game.turns().get(index);
    Turn next = game.next(index);
    if (turn.after().result() == Result.TIE) {
      judgeTie(game, index);
    } else if (turn.after().result() != Result.OPEN) {
      wins.add(game, index);
    } else if (computerMayHaveEndedIt(game, turn)) {
      return;
    } else if (turn.sight().ending().waits() && (next == null || !said.standsOut(turn.sight()))) {
      judgeSilence(game, turn, next);
    } else if (Turn.isDecided(turn.after())) {
      sheet.held(Rule.TIES, game.run());
    } else if (turn.outcome() == Turn.Outcome.LANDED || wasAskedFor(game, index)) {
      judgeEarlyEnd(game, index);
    } else {
      sheet.lostTrack();
    }
    if (game.reached().cursor() >= 7) {
      sheet.held(Rule.GOES_ON, game.run());
    }
  }

  /** The game is open, and the program has said nothing of an end. */
  private void judgeSilence(PlayedGame game, Turn turn, @Nullable Turn next) {
    if (next == null) {
      return; // The script ended here.
    }
    
    if (game.controls().hasComputer() && turn.after().cursor() == turn.before().cursor() + 1) {
      sheet.remark(GameFindings.Remark.LOSES_TURN); // Its computer chose a taken cell.
    } else {
      sheet.lostTrack();
    }
  }

  /** Whether a computer's move may have ended the game without being shown. */
  private static boolean computerMayHaveEndedIt(PlayedGame game, Turn turn) {
    if (!game.controls().hasComputer() || turn.after().cursor() > turn.before().cursor() + 1) {
      return false;
    }
    for (int cell : turn.after().board().blanks()) {
      if (turn.after().play(cell).result() != Result.OPEN) {
        return true;
      }
    }
    return false;
  }

  private void judgeTie(PlayedGame game, int index) {
    Sight sight = game.turns().get(index).sight();
    List<String> news = said.news(sight);
    news.removeIf(line -> line.contains("?"));
    boolean isSilent = !said.standsOut(sight) || (news.isEmpty() && sight.look().isEmpty());
    GameFault fault = null;
    if (wins.namesAWinner(sight) && said.ofATie(sight).isEmpty()) {
      fault = new GameFault("other", Sentence.of("referee.tieAsWin"), game.proof(index));
    } else if (isSilent && (wins.areAnnounced() || said.asksForAMove(lastLine(sight)))) {
      fault = new GameFault("missed-tie", Sentence.of("referee.missedTie"), game.proof(index));
    }
    if (fault == null) {
      sheet.held(Rule.TIES, game.run());
    } else {
      sheet.broke(Rule.TIES, game.run(), orItsError(fault, sight));
    }
  }

  private static String lastLine(Sight sight) {
    boolean asks = sight.ending() == Ending.AWAITS_TEXT && !sight.lines().isEmpty();
    return asks ? sight.lines().get(sight.lines().size() - 1) : "?none";
  }

  /** The program stopped, or announced an end, in a game that could still be won. */
  private void judgeEarlyEnd(PlayedGame game, int index) {
    Turn turn = game.turns().get(index);
    Sight sight = turn.sight();
    Board board = turn.after().board();
    Proof proof = game.proof(index);
    boolean likeATie = said.saysTie(sight) || !said.ofATie(sight).isEmpty();
    boolean likeAWin = wins.namesAWinner(sight) || !said.ofAWin(sight).isEmpty();
    GameFault fault = new GameFault("other", Sentence.of("referee.earlyEnd"), proof);
    if (likeATie && !likeAWin) {
      fault = new GameFault("early-tie", Sentence.of("referee.earlyTie"), proof);
    } else if (likeAWin) {
      fault =
          FalseWins.diagnose(games, board, turn.after().moverAt(turn.after().cursor() - 1), proof);
    } else if (sight.ending().waits() && !isUnderstood) {
      sheet.lostTrack(); // It may only have asked something that the referee cannot answer.
      return;
    }
    sheet.broke(Rule.GOES_ON, game.run(), fault);
  }
}
