package tictactoe.check.player;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Replies;
import tictactoe.check.calling.Situation;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Convention;
import tictactoe.check.convention.Position;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Trouble;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.PlayerFindings.Seat;
import tictactoe.check.findings.Usage;
import tictactoe.core.Board;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;

/** Gathers what is found out about a player, and puts it into words. */
final class PlayerAdvice {
  private final PlayerFit fit;
  private final CheckOptions options;
  private final List<Sentence> advice = new ArrayList<>();
  private Sentence headline = Sentence.of("check.unbeaten");
  private Tournament.@Nullable Loss loss;
  private PlayerFindings.@Nullable Blunder blunder;
  private @Nullable Convention suggestion;
  private boolean losesByChance;

  PlayerAdvice(PlayerFit fit, CheckOptions options) {
    this.fit = fit;
    this.options = options;
  }

  void lost(Tournament.@Nullable Loss lost) {
    loss = lost;
    if (lost == null) {
      return;
    }
    Reply forfeit = lost.forfeit();
    headline = Sentence.of("check.beaten");
    if (forfeit == null) {
      advice.add(Sentence.of("check.lost", lost.plays()));
    } else if (!Replies.answered(forfeit)) {
      headline = Sentence.of("player.crashed");
      advice.add(Sentence.of("player.threw", lost.plays(), lost.game().board()));
      advice.add(forfeit.trouble().sentence());
    } else {
      headline = Sentence.of("player.illegal");
      advice.add(
          Replies.isPromise(forfeit)
              ? Sentence.of("advice.async")
              : Sentence.of("check.illegal", lost.plays(), Replies.shown(forfeit)));
    }
  }

  void lostByChance() {
    losesByChance = true;
  }

  void beatenInAnotherSeat(Seat seat) {
    advice.add(Sentence.of("player.beatenIf", seat.first()));
  }

  /** Takes another way to call and read the function, or null if none is better. */
  void suggest(@Nullable PlayerFit other) {
    if (other == null) {
      if (options.fit()) {
        advice.add(Sentence.of("advice.tried"));
      }
    } else if (!conventionOf(other).equals(conventionOf(fit))) {
      suggestion = conventionOf(other);
      advice.add(Sentence.of("advice.meantFor", howCalled(other)));
    }
  }

  void blundered(@Nullable Move move, PerfectPlay perfect) {
    if (move == null) {
      advice.add(Sentence.of("player.optimal"));
      return;
    }
    Board board = move.situation().position().board();
    Mark mark = move.situation().mark();
    List<Integer> best = perfect.bestMoves(move.situation());
    blunder = new PlayerFindings.Blunder(board, move.cell(), best);
    String played = move.cell() < 0 ? Replies.shown(move.reply()) : names(List.of(move.cell()));
    advice.add(Sentence.of("player.blunder", mark, board, played, names(best)));
  }

  void passedOver(@Nullable Move move) {
    if (move != null) {
      Board board = move.situation().position().board();
      Mark mark = move.situation().mark();
      String winning = names(PerfectPlay.winningMoves(move.situation()));
      advice.add(
          Sentence.of("player.passedOver", mark, board, names(List.of(move.cell())), winning));
    }
  }

  private String names(List<Integer> cells) {
    return fit.binding().layout().namesOf(cells);
  }

  void pickedAtRandom(int rounds) {
    advice.add(Sentence.of(rounds == 1 ? "player.randomOnce" : "player.random", rounds));
  }

  PlayerFindings findings(List<Seat> seats, List<String> otherFunctions) {
    if (options.fit() || options.plays() != null || options.first() != null) {
      advice.add(tried(seats));
    }
    Binding binding = fit.binding();
    Reply forfeit = loss == null ? null : loss.forfeit();
    Usage usage =
        new Usage(
            binding.function(),
            conventionOf(fit),
            howCalled(fit),
            otherFunctions,
            binding.showsItsBoard(),
            forfeit == null ? "" : forfeit.printed());
    return new PlayerFindings(
        loss == null ? null : loss.game(),
        forfeit == null ? null : Replies.shown(forfeit),
        losesByChance,
        usage,
        headline,
        advice,
        seats,
        blunder,
        forfeit == null || Replies.answered(forfeit) ? Trouble.NONE : forfeit.trouble(),
        suggestion,
        new BoundOpponent(binding, fit.reading()));
  }

  private static Sentence tried(List<Seat> seats) {
    List<Sentence> each = new ArrayList<>();
    for (Seat seat : seats) {
      each.add(
          Sentence.of(
              seat.plays() == seat.first() ? "player.first" : "player.second", seat.plays()));
    }
    return Sentence.of(seats.size() == 1 ? "player.oneSeat" : "player.twoSeats", each.toArray());
  }

  private static Sentence howCalled(PlayerFit how) {
    MoveReading reading = how.reading();
    String key = reading.columnPath() == null ? "called.cell" : "called.rowAndColumn";
    Sentence answer = Sentence.of(reading.isPlaced() ? "called.placed" : key, reading.from());
    return Sentence.of("called.and", how.binding().describe(), answer);
  }

  private static Convention conventionOf(PlayerFit how) {
    Binding binding = how.binding();
    return new Convention(
        binding.layout().shape(), binding.marks(), null, false, how.reading().toValue());
  }

  private record BoundOpponent(Binding binding, MoveReading reading)
      implements PlayerFindings.Opponent {
    @Override
    public Call request(Board board, Mark mover) {
      return binding.callIn(new Situation(Position.of(board), mover));
    }

    @Override
    public int cell(Board board, Mark mover, Reply reply) {
      return reading.cell(reply, new Situation(Position.of(board), mover), binding);
    }
  }
}
