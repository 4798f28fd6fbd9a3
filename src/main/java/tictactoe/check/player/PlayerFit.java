package tictactoe.check.player;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Trial;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Position;
import tictactoe.check.findings.PlayerFindings.Seat;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/**
 * How a function played in the {@link Duels}, when it was called and read in one way.
 *
 * @param binding how it was called
 * @param reading how its replies were read
 * @param moves its cell in each duel, or -1 where it gave no legal move
 */
record PlayerFit(Binding binding, MoveReading reading, List<Integer> moves) {
  /** Reads a trial by the reading that the options give, or else by the one that suits it best. */
  static PlayerFit of(Trial trial, CheckOptions options) {
    Binding binding = trial.binding;
    List<Map<String, String>> replies = new ArrayList<>();
    for (int i = 0; i < trial.situations.size(); i++) {
      replies.add(MoveReading.partsOf(trial.replyAt(i), trial.situations.get(i), binding));
    }
    Set<MoveReading> readings = new LinkedHashSet<>();
    if (options.answers().isNothing() && options.fit() && !listsTheBlanks(trial)) {
      for (Map<String, String> parts : replies) {
        readings.addAll(MoveReading.candidates(parts));
      }
    }
    PlayerFit best = read(trial, replies, MoveReading.of(options.answers()));
    for (MoveReading reading : readings) {
      PlayerFit fit = read(trial, replies, reading);
      best = fit.score() > best.score() ? fit : best;
    }
    return best;
  }

  private static PlayerFit read(Trial trial, List<Map<String, String>> replies, MoveReading how) {
    List<Integer> moves = new ArrayList<>();
    for (int i = 0; i < replies.size(); i++) {
      moves.add(how.cell(replies.get(i), trial.situations.get(i).position()));
    }
    return new PlayerFit(trial.binding, how, moves);
  }

  /** The first of a list of all empty cells is a legal move too, but that is no player. */
  private static boolean listsTheBlanks(Trial trial) {
    for (int i = 0; i < trial.situations.size(); i++) {
      int blanks = trial.situations.get(i).position().count(Mark.BLANK);
      if (trial.replyAt(i).value().parts().size() != blanks) {
        return false;
      }
    }
    return true;
  }

  boolean madeAnyMove() {
    for (int move : moves) {
      if (move >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Higher is better: one for each legal move, and more for each seat that it plays well. */
  int score() {
    int score = 0;
    for (int move : moves) {
      score += move < 0 ? 0 : 1;
    }
    for (Seat seat : Duels.SEATS) {
      int weight = seat.first() == Mark.X ? 2 : 1;
      score += playsFor(seat.plays(), seat) ? weight * Duels.ALL.size() : 0;
    }
    return score;
  }

  /** Whether all its moves are legal, in at least one seat. */
  boolean isAPlayer() {
    for (Seat seat : Duels.SEATS) {
      if (isLegalIn(seat)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it takes its wins, in at least one seat. */
  boolean playsToWin() {
    for (Seat seat : Duels.SEATS) {
      if (playsFor(seat.plays(), seat)) {
        return true;
      }
    }
    return false;
  }

  boolean isLegalIn(Seat seat) {
    for (int i = 0; i < Duels.FOR_EACH_SEAT; i++) {
      if (moveIn(seat, i) < 0) {
        return false;
      }
    }
    return true;
  }

  /** Whether, in all of a seat's duels, it picks the cell that wins for this side. */
  boolean playsFor(Mark side, Seat seat) {
    for (int i = 0; i < Duels.FOR_EACH_SEAT; i++) {
      int move = moveIn(seat, i);
      Position position = Duels.ALL.get(Duels.index(seat, i)).position();
      if (move < 0 || position.with(move, side).result() == Result.OPEN) {
        return false;
      }
    }
    return true;
  }

  /** Whether it plays for the mover, as either mark, in games that this side begins. */
  boolean isAtHomeIn(Mark first) {
    return playsFor(Mark.X, new Seat(Mark.X, first)) && playsFor(Mark.O, new Seat(Mark.O, first));
  }

  /** Its move in a duel, or -1 if it gave none or was not asked. */
  private int moveIn(Seat seat, int duel) {
    int index = Duels.index(seat, duel);
    return index < moves.size() ? moves.get(index) : -1;
  }
}
