package tictactoe.web.element.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import tictactoe.app.Cue;
import tictactoe.app.game.Commentary;
import tictactoe.app.game.Play;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Line;
import tictactoe.core.Result;
import tictactoe.internal.Dice;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.web.api.Arguments;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.JsArrays;
import tictactoe.web.dom.Timers;
import tictactoe.web.element.Button;
import tictactoe.web.element.Host;
import tictactoe.web.element.Tag;
import tictactoe.web.element.View;
import tictactoe.web.element.board.BoardView;

/**
 * A game on show: its status, board, buttons and advice. The embedded element and the game page
 * each add where the game comes from.
 */
public abstract class PlayView extends View implements Play.Listener {
  public final Play play;
  protected final Element status = shadow.body.addPart("p", "status headline");
  protected final BoardView boardView = new BoardView(shadow, shadow.body);
  protected final Button restart;
  private final Button undo;
  private final Button redo;
  private final Button hint;
  private final Button review;
  private final Element advice;
  private final Element legend;
  private @Nullable Sentence announcedAdvice;

  /** Adds the properties and methods that every game has to a tag. */
  protected static <V extends PlayView> Tag<V> withGameMembers(Tag<V> tag) {
    return tag.property("result", view -> JSString.valueOf(view.play.game().result().code()))
        .property("moves", view -> JsArrays.ofNumbers(view.play.game().moves()))
        .property("cursor", view -> JSNumber.valueOf(view.play.game().cursor()))
        .request("play", (view, cell) -> view.play.play(Arguments.wholeNumber(cell)))
        .request("goTo", (view, count) -> view.play.goTo(Arguments.wholeNumber(count)))
        .request("load", PlayView::load)
        .method("undo", view -> view.play.undo())
        .method("redo", view -> view.play.redo())
        .method("restart", PlayView::restart);
  }

  protected PlayView(Host<?> host, Commentary commentary) {
    super(host);
    play = new Play(Timers::after, new Dice(Dice.anySeed()), commentary, this);
    boardView.onPress(this::press);
    boardView.aimOnlyAt(cell -> play.isPersonsTurn() && play.game().canPlay(cell));
    // The buttons wrap in pairs, so that none is left alone on a row.
    Element controls = shadow.body.addPart("div", "controls");
    Element firstPair = controls.add("div").with("class", "pair");
    Element secondPair = controls.add("div").with("class", "pair");
    restart = new Button(shadow, firstPair, "restart", this::restart);
    undo = new Button(shadow, firstPair, "undo", play::undo);
    redo = new Button(shadow, secondPair, "redo", play::redo);
    hint = new Button(shadow, secondPair, "hint", play::hint);
    review = new Button(shadow, shadow.body, "review", play::review);
    advice = shadow.body.addPart("p", "advice");
    legend = shadow.body.addPart("p", "legend");
  }

  @Override
  protected final void setRunning(boolean running) {
    play.setRunning(running);
  }

  @Override
  protected void render() {
    Game game = play.game();
    List<Line> lines = Judge.judge(board()).lines();
    boardView.show(board(), lines, cell -> cue(cell, lines));
    boardView.setLocked(!play.isPersonsTurn());
    shadow.write(status, play.status());
    shadow.write(advice, play.advice());
    shadow.write(legend, play.isContest() ? null : play.coach.legend(game));
    restart.setPrimary(game.result() != Result.OPEN);
    undo.setEnabled(play.canUndo());
    redo.setEnabled(game.canRedo());
    hint.setEnabled(play.canHint());
    if (!play.canReview() && review.element.matches(":focus")) {
      boardView.focus();
    }
    review.element.setHidden(!play.canReview());
  }

  /** What a cell shows besides its mark, on a board with these winning lines. */
  protected @Nullable Cue cue(int cell, List<Line> lines) {
    return cell == play.game().lastMove() && BoardSentences.isLarge(board().rules())
        ? new Cue("last", Sentence.of("cue.last"), null)
        : play.coach.cue(cell);
  }

  protected void press(int cell) {
    play.play(cell);
  }

  protected void restart() {
    play.restart();
  }

  protected boolean load(@Nullable JSObject moves) {
    JSArray<JSObject> cells = Js.asArray(moves);
    if (cells == null) {
      return false;
    }
    boolean loaded = play.load(Arguments.wholeNumbers(cells, board().rules().cellCount() + 1));
    render();
    return loaded;
  }

  @Override
  public final void advised() {
    render();
    Sentence words = play.coach.advice();
    if (words != null && words != announcedAdvice) {
      shadow.announce(words);
    }
    announcedAdvice = words;
  }

  /** Sends the events for the change that was just made. */
  protected final void emitEvents(boolean byNewMove) {
    if (byNewMove) {
      GameEvents.emitMove(host.element, play.game());
    }
    emitChange(board());
  }

  protected final Board board() {
    return play.game().board();
  }
}
