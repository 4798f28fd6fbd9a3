package tictactoe.app.lesson;

import static tictactoe.app.settings.BoardAttributes.BOARD;
import static tictactoe.app.settings.BoardAttributes.FIRST;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Background;
import tictactoe.app.Cue;
import tictactoe.app.MoveRanking;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.BoardAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.InputException;
import tictactoe.core.Judge;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Verdict;
import tictactoe.engine.Engine;
import tictactoe.engine.Position;
import tictactoe.internal.Dice;
import tictactoe.internal.ErrorCodes;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.teach.PuzzleBoards;

/** One question at a time: who has won a board, or what the best move on it is. */
public final class Puzzle {
  /** What the question is about. */
  public static final Attribute<String> ASK = Attribute.choice("ask", "winner", "move");

  /** Hears of each answer once it is marked. */
  public interface Listener {
    /** {@code correct} is null while the engine has not proved whether it is. */
    void marked(Sentence feedback, @Nullable Boolean correct);
  }

  private final Background background;
  private final Dice dice;
  private final Listener listener;
  private boolean asksForMove;
  private @Nullable PuzzleBoards madeUpBoards;
  private @Nullable Mark first;
  private Board board = Board.empty();
  private @Nullable Sentence feedback;
  private @Nullable MoveRanking ranking;
  private int chosenCell;

  public Puzzle(Background.Timer timer, Dice dice, Listener listener) {
    this.background = new Background(timer);
    this.dice = dice;
    this.listener = listener;
  }

  /** Takes the given board, or makes one up. */
  public void configure(Settings settings) {
    asksForMove = ASK.in(settings).equals("move");
    first = FIRST.in(settings);
    board = BOARD.in(settings);
    madeUpBoards = BoardAttributes.hasBoard(settings) ? null : new PuzzleBoards(game(), dice);
    if (asksForMove) {
      board = Position.of(board, first).board();
    } else if (BoardSentences.bothHaveALine(board, verdict())) {
      throw new InputException(
          ErrorCodes.IMPOSSIBLE_BOARD, "error.impossible", Sentence.of("problem.both-won"));
    }
    next();
  }

  /** Clears the answer, and makes up another board unless one was given. */
  public void next() {
    stop();
    feedback = null;
    ranking = null;
    if (madeUpBoards != null) {
      board = asksForMove ? madeUpBoards.bestMove() : madeUpBoards.whoWon();
    }
  }

  /** Drops an answer that is still being marked. */
  public void stop() {
    background.cancel();
  }

  /** Whether the question is for the best move, and not who has won. */
  public boolean asksForMove() {
    return asksForMove;
  }

  /** Whether no board was given, so that each question is a new one. */
  public boolean makesUpQuestions() {
    return madeUpBoards != null;
  }

  public Board board() {
    return board;
  }

  public Sentence question() {
    return asksForMove ? Sentence.of("puzzle.move", game().toMove()) : Sentence.of("puzzle.winner");
  }

  /** Null until an answer is given. */
  public @Nullable Sentence feedback() {
    return feedback;
  }

  /** The winning lines, which would give the answer away until there is one. */
  public List<Line> lines() {
    return feedback == null ? new ArrayList<>() : verdict().lines();
  }

  /** What a cell shows to explain the answer, once there is one. */
  public @Nullable Cue cue(int cell) {
    if (ranking == null) {
      boolean explainsOpen = feedback != null && !asksForMove && lines().isEmpty();
      return explainsOpen && board.at(cell) == Mark.BLANK ? Cue.of("lit") : null;
    }
    boolean isBest = ranking.bestRank() >= 0 && ranking.rank(cell) == ranking.bestRank();
    if (isBest || cell == chosenCell) {
      return Cue.of(isBest ? "hint" : "blunder").over(ranking.cue(cell));
    }
    return ranking.cue(cell);
  }

  /** Marks an answer to "Who has won?". */
  public void answer(Result answer) {
    Result result = Judge.winner(board);
    mark(answer == result, Sentence.of("puzzle.why." + Text.lowerCase(result.code())));
  }

  /** Marks a move. Any move that keeps the best result is right, however long it takes. */
  public void answer(int cell) {
    Game game = game();
    if (game.canPlay(cell)) {
      stop();
      ranking = null;
      feedback = Sentence.of("analysis.working");
      listener.marked(feedback, null);
      background.run(
          Engine.analyze(Position.of(game)), moves -> markMove(new MoveRanking(game, moves), cell));
    }
  }

  private void markMove(MoveRanking proved, int cell) {
    ranking = proved;
    chosenCell = cell;
    int rank = proved.rank(cell);
    int best = proved.bestRank();
    if (rank == MoveRanking.UNPROVED || best == MoveRanking.UNPROVED) {
      feedback = Sentence.of("puzzle.unproved");
      listener.marked(feedback, null);
    } else {
      String key = rank == best ? "puzzle.best" : "puzzle.better";
      mark(rank == best, Sentence.of(key, MoveRanking.prospect(rank), MoveRanking.prospect(best)));
    }
  }

  private void mark(boolean correct, Sentence why) {
    feedback = Sentence.of(correct ? "puzzle.right" : "puzzle.wrong", why);
    listener.marked(feedback, correct);
  }

  private Game game() {
    return Game.from(board, first);
  }

  private Verdict verdict() {
    return Judge.judge(board, first);
  }
}
