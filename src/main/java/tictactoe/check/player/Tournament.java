package tictactoe.check.player;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Caller;
import tictactoe.check.calling.NameHint;
import tictactoe.check.calling.Situation;
import tictactoe.check.calling.Source;
import tictactoe.check.calling.Trial;
import tictactoe.check.convention.AllBoards;
import tictactoe.check.convention.CellSets;
import tictactoe.check.convention.Position;
import tictactoe.check.driver.Reply;
import tictactoe.check.findings.PlayerFindings.Seat;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/** Plays against a learner's player, and questions it. */
final class Tournament {
  /**
   * A game that the player lost.
   *
   * @param game the moves; if {@code forfeit} is not null, up to the move that it did not make
   * @param plays the player's mark
   * @param forfeit the reply that was no legal move, or null if it was beaten
   */
  record Loss(Game game, Mark plays, @Nullable Reply forfeit) {}

  /** Plain minimax in Python may need a minute for a move on an almost empty board. */
  private static final int OPENING_MS = 180_000;

  private static final int MOVE_MS = 20_000;

  /** From here on a search is quick, so positions that no game reached can be asked too. */
  private static final int FEW_BLANKS = 4;

  /** How often each position is asked: of a player that may pick at random, and of any other. */
  private static final int ROUNDS_WITH_CHANCE = 60;

  private static final int ROUNDS_WITHOUT_SOURCE = 8;
  private static final int ROUNDS_WITHOUT_CHANCE = 1;

  private static final int ASKED_ABOUT_A_LOSS = 8;

  /** A slow player is asked again only until this much time has gone. */
  private static final int TIME_TO_ASK_AGAIN_MS = 8_000;

  private final Caller caller;
  private final Binding binding;
  private final MoveReading reading;
  private final Set<String> mentions;

  /** The different moves that it has made in each position of the games. */
  private final Map<Situation, List<Move>> played = new LinkedHashMap<>();

  private boolean hasVaried;
  private int rounds;

  Tournament(Caller caller, Source source, PlayerFit player) {
    this.caller = caller;
    binding = player.binding();
    reading = player.reading();
    mentions = source.within(binding.function()).mentions();
  }

  /** The reply in one late position, which shows an endless loop without a long wait. */
  Reply warmUp(Seat seat) {
    return ask(List.of(Duels.ALL.get(Duels.index(seat, 0))), Caller.ANSWER_MS).get(0).reply();
  }

  /** Whether it has made different moves in one position, or its source draws on chance. */
  boolean mayPickAtRandom() {
    return hasVaried || NameHint.CHANCE.isInAny(mentions);
  }

  /** How many times the lines of play were tried, in the seats where that was fewest. */
  int rounds() {
    return rounds;
  }

  /** Tries every line of play in some seats, which have the same side beginning. */
  @Nullable Loss shortestLoss(List<Seat> seats) {
    int round = 0;
    long deadline = System.currentTimeMillis() + TIME_TO_ASK_AGAIN_MS;
    Loss loss;
    do {
      loss = playARound(seats);
      round++;
    } while (loss == null && round < roundsWanted() && System.currentTimeMillis() < deadline);
    rounds = rounds == 0 ? round : Math.min(rounds, round);
    return loss;
  }

  /** Whether it sometimes makes a right move in the position where it threw the game away. */
  boolean losesByChance(Loss loss) {
    PerfectPlay perfect = new PerfectPlay();
    Game game =
        Game.from(
            Board.empty(),
            loss.game().moves().length % 2 == 0 ? loss.plays() : loss.plays().opponent());
    for (int cell : loss.game().moves()) {
      Situation at = new Situation(Position.of(game.board()), game.toMove());
      if (game.toMove() == loss.plays() && !perfect.bestMoves(at).contains(cell)) {
        return mayPickAtRandom() && sometimesPicks(perfect.bestMoves(at), at);
      }
      game = game.play(cell);
    }
    return false;
  }

  private boolean sometimesPicks(List<Integer> cells, Situation at) {
    List<Move> moves = ask(Collections.nCopies(ASKED_ABOUT_A_LOSS, at));
    moves.removeIf(move -> !cells.contains(move.cell()));
    return !moves.isEmpty();
  }

  private int roundsWanted() {
    if (mayPickAtRandom()) {
      return ROUNDS_WITH_CHANCE;
    }
    return mentions.isEmpty() ? ROUNDS_WITHOUT_SOURCE : ROUNDS_WITHOUT_CHANCE;
  }

  /**
   * Asks once in each position, and follows every move that it has ever made there. The search is
   * breadth first, so the first loss that it finds is a shortest one.
   */
  private @Nullable Loss playARound(List<Seat> seats) {
    Ply ply = new Ply();
    for (Seat seat : seats) {
      (seat.plays() == seat.first() ? ply.playerToMove : ply.checkerToMove)
          .put(new Situation(Position.EMPTY, seat.first()), Game.from(Board.empty(), seat.first()));
    }
    while (ply.loss == null && !(ply.playerToMove.isEmpty() && ply.checkerToMove.isEmpty())) {
      Ply next = new Ply();
      List<Game> games = new ArrayList<>(ply.playerToMove.values());
      List<Move> moves = ask(new ArrayList<>(ply.playerToMove.keySet()));
      for (int i = 0; i < moves.size(); i++) {
        next.follow(games.get(i), remember(moves.get(i)));
      }
      ply.checkerToMove.forEach(next::tryEachMove);
      ply = next;
    }
    return ply.loss;
  }

  /** Gives all the different moves in this one's position. */
  private List<Move> remember(Move move) {
    List<Move> moves = played.computeIfAbsent(move.situation(), at -> new ArrayList<>());
    moves.removeIf(earlier -> earlier.cell() == move.cell());
    moves.add(move);
    hasVaried |= moves.size() > 1;
    return moves;
  }

  /** The open games after the same number of moves, each position once. */
  private static final class Ply {
    final Map<Situation, Game> playerToMove = new LinkedHashMap<>();
    final Map<Situation, Game> checkerToMove = new LinkedHashMap<>();
    @Nullable Loss loss;

    void follow(Game game, List<Move> moves) {
      for (Move move : moves) {
        if (move.cell() >= 0) {
          keepIfOpen(move.situation(), game, move.cell(), checkerToMove);
        } else if (loss == null) {
          loss = new Loss(game, game.toMove(), move.reply());
        }
      }
    }

    void tryEachMove(Situation at, Game game) {
      for (int cell : at.position().blanks()) {
        if (loss == null && at.position().with(cell, at.mark()).winner() == at.mark()) {
          loss = new Loss(game.play(cell), at.mark().opponent(), null);
        }
        keepIfOpen(at, game, cell, playerToMove);
      }
    }

    private static void keepIfOpen(Situation at, Game game, int cell, Map<Situation, Game> games) {
      Position after = at.position().with(cell, at.mark());
      if (after.result() == Result.OPEN) {
        games.computeIfAbsent(new Situation(after, at.mark().opponent()), any -> game.play(cell));
      }
    }
  }

  /** Asks in every open position of these seats, and gives the simplest move that is a blunder. */
  @Nullable Move firstBlunder(List<Seat> seats, PerfectPlay perfect) {
    List<Situation> all = positions(seats);
    for (int blanks = CellSets.CELLS; blanks > 0; blanks--) {
      int wanted = blanks;
      List<Situation> level = new ArrayList<>(all);
      level.removeIf(at -> at.position().count(Mark.BLANK) != wanted);
      for (Move move : ask(level)) {
        if (!perfect.bestMoves(move.situation()).contains(move.cell())) {
          return move;
        }
      }
    }
    return null;
  }

  /** A move that passes over a win at once: from the games if they have one, else a late one. */
  @Nullable Move passedOverWin(List<Seat> seats) {
    for (List<Move> moves : played.values()) {
      Move inAGame = firstPassingOver(moves);
      if (inAGame != null) {
        return inAGame;
      }
    }
    List<Situation> late = positions(seats);
    late.removeIf(
        at ->
            at.position().count(Mark.BLANK) > FEW_BLANKS || PerfectPlay.winningMoves(at).isEmpty());
    return firstPassingOver(ask(late, Caller.PROBE_MS));
  }

  private static @Nullable Move firstPassingOver(List<Move> moves) {
    for (Move move : moves) {
      List<Integer> winning = PerfectPlay.winningMoves(move.situation());
      if (move.cell() >= 0 && !winning.isEmpty() && !winning.contains(move.cell())) {
        return move;
      }
    }
    return null;
  }

  /** The open positions in which a player in these seats is to move, fewest marks first. */
  private static List<Situation> positions(List<Seat> seats) {
    List<Situation> positions = new ArrayList<>();
    for (Position position : AllBoards.positions()) {
      for (Seat seat : seats) {
        boolean firstToMove = position.mover() == Mark.X;
        if (firstToMove == (seat.plays() == seat.first()) && position.result() == Result.OPEN) {
          Position swapped = new Position(position.os(), position.xs());
          positions.add(new Situation(seat.first() == Mark.X ? position : swapped, seat.plays()));
        }
      }
    }
    return positions;
  }

  private List<Move> ask(List<Situation> situations) {
    boolean isOpening =
        !situations.isEmpty() && situations.get(0).position().count(Mark.BLANK) >= 8;
    return ask(situations, isOpening ? OPENING_MS : MOVE_MS);
  }

  private List<Move> ask(List<Situation> situations, int limitMs) {
    Trial trial = caller.ask(binding, situations, limitMs);
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < situations.size(); i++) {
      Reply reply = trial.replyAt(i);
      moves.add(
          new Move(situations.get(i), reply, reading.cell(reply, situations.get(i), binding)));
    }
    return moves;
  }
}
