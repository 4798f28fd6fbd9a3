package tictactoe.web.element.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSPromise;
import tictactoe.app.Cue;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Reply;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.PlayerFindings.Seat;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Scrolling;
import tictactoe.web.element.Button;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.board.BoardView;
import tictactoe.web.element.check.sandbox.Job;
import tictactoe.web.element.check.sandbox.Toolchains;

/** A game between the learner and the player that was checked. Each game takes its next seat. */
final class VersusView implements Job.Listener {
  private static final int MOVE_LIMIT_MS = 60_000;

  private final ShadowTree shadow;
  private final Toolchains toolchains;
  private final Element element;
  private final Element table;
  private final Element sides;
  private final Element status;
  private final Button start;
  private @Nullable BoardView boardView;
  private @Nullable PlayerFindings player;
  private @Nullable Program program;
  private @Nullable Job job;
  private Runnable whenReaderMoves = () -> {};
  private int gamesBegun;
  private Game game = Game.classic();
  private Mark playersMark = Mark.O;
  private @Nullable Sentence breakdown;

  VersusView(ShadowTree shadow, Element parent, Toolchains toolchains) {
    this.shadow = shadow;
    this.toolchains = toolchains;
    element = parent.add("div").with("class", "body");
    table = element.addPart("div", "body match");
    sides = table.add("p");
    status = table.addPart("p", "turn");
    start = new Button(shadow, element, "versus", this::begin);
    offer(null, null);
  }

  /** Offers a game against this player of this program, or with null none. */
  void offer(@Nullable PlayerFindings checked, @Nullable Program itsProgram) {
    player = itsProgram == null ? null : checked;
    program = itsProgram;
    abandon();
  }

  /** Ends any game that is under way. The offer stands. */
  void abandon() {
    stopTheProgram();
    gamesBegun = 0;
    render();
  }

  @Override
  public void report(Sentence activity, @Nullable Integer percent) {}

  @Override
  public void failed(RuntimeException cause) {
    breakOff(Checking.reasonFor(cause));
  }

  void render() {
    element.setHidden(player == null);
    table.setHidden(gamesBegun == 0);
    shadow.write(start.element, Sentence.of(gamesBegun == 0 ? "button.versus" : "check.nextGame"));
    if (boardView != null) {
      Board board = game.board();
      boardView.show(
          board,
          Judge.judge(board).lines(),
          cell -> cell == game.lastMove() ? Cue.of("last") : null);
      boardView.setLocked(!isReadersTurn());
      shadow.write(sides, Sentence.of("check.sides", playersMark.opponent(), playersMark));
      shadow.write(status, status());
    }
  }

  private void begin() {
    if (player == null || program == null) {
      return;
    }
    stopTheProgram();
    PlayerFindings.Opponent opponent = player.opponent();
    Program source = program;
    // The reader begins the first game, where the player was written to allow that.
    List<Seat> seats = player.seats();
    int skipped = seats.get(0).plays() == seats.get(0).first() ? 1 : 0;
    Seat seat = seats.get((gamesBegun++ + skipped) % seats.size());
    playersMark = seat.plays();
    game = Game.from(Board.empty(), seat.first());
    breakdown = null;
    if (boardView == null) {
      boardView = new BoardView(shadow, table);
      boardView.onPress(this::press);
      table.appendChild(status);
    }
    render();
    boardView.focus();
    Scrolling.intoView(element);
    shadow.announce(Sentence.of("check.sides", playersMark.opponent(), playersMark));
    job = Job.start(this, started -> answerEachMove(opponent, source, started));
  }

  private void stopTheProgram() {
    if (job != null) {
      job.stop();
    }
  }

  private void press(int cell) {
    if (isReadersTurn() && game.canPlay(cell)) {
      play(cell);
      whenReaderMoves.run();
    }
  }

  private void answerEachMove(PlayerFindings.Opponent opponent, Program source, Job running) {
    try (Driver driver = toolchains.of(source.language(), running).open(source)) {
      while (breakdown == null && game.result() == Result.OPEN) {
        if (isReadersTurn()) {
          running.await(
              new JSPromise<Boolean>(
                  (resolve, reject) -> whenReaderMoves = () -> resolve.accept(true)));
        } else {
          askThePlayer(opponent, driver);
        }
      }
    }
  }

  private void askThePlayer(PlayerFindings.Opponent opponent, Driver driver) {
    Board board = game.board();
    Reply reply = driver.call(List.of(opponent.request(board, playersMark)), MOVE_LIMIT_MS).get(0);
    int cell = opponent.cell(board, playersMark, reply);
    if (cell >= 0) {
      play(cell);
    } else {
      breakOff(Sentence.of(reply.ending().wasStopped() ? "check.endless" : "check.noMove"));
    }
  }

  private void breakOff(Sentence cause) {
    breakdown = cause;
    render();
    shadow.announce(cause);
  }

  private void play(int cell) {
    game = game.play(cell);
    render();
    shadow.announce(BoardSentences.lastMove(game, status()));
  }

  private boolean isReadersTurn() {
    return breakdown == null && game.result() == Result.OPEN && game.toMove() != playersMark;
  }

  private Sentence status() {
    if (breakdown != null) {
      return breakdown;
    }
    boolean thinking = game.result() == Result.OPEN && !isReadersTurn();
    return thinking ? Sentence.of("status.thinking", playersMark) : BoardSentences.status(game);
  }
}
