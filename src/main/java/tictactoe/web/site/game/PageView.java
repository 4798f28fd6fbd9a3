package tictactoe.web.site.game;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import tictactoe.app.Background;
import tictactoe.app.Cue;
import tictactoe.app.game.RemoteGame;
import tictactoe.app.page.GameSession;
import tictactoe.app.page.PersonalCommentary;
import tictactoe.app.saved.Preferences;
import tictactoe.app.settings.Settings;
import tictactoe.core.Game;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.internal.Assets;
import tictactoe.internal.Dice;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Timers;
import tictactoe.web.element.Host;
import tictactoe.web.element.LocalStore;
import tictactoe.web.element.Tag;
import tictactoe.web.element.game.PlayView;

/**
 * The game page's own {@code <tic-tac-toe>}. It has no attributes, since a {@link GameSession} sets
 * its game, and it speaks to the player.
 */
final class PageView extends PlayView {
  /** A screen reader hears nothing from a live region that has only just appeared. */
  private static final int LIVE_REGION_READY_MS = 500;

  final GameSession session;
  private final PersonalCommentary commentary;
  private final Background speech = new Background(Timers::after);
  private final Sounds sounds = new Sounds();
  private Runnable onChange = () -> {};

  /** The tag's names. The action gets the view before it is first drawn. */
  static Tag<PageView> tag(Consumer<PageView> onCreation) {
    Tag<PageView> tag =
        new Tag<>(
            "tic-tac-toe",
            host -> {
              PageView view = new PageView(host, new PersonalCommentary());
              onCreation.accept(view);
              return view;
            });
    return withGameMembers(tag)
        .style(Assets.pageCss())
        .property("board", view -> JSString.valueOf(view.board().toString()))
        .property("size", view -> JSString.valueOf(view.size()))
        .property("k", view -> JSNumber.valueOf(view.board().rules().k()))
        .property("first", view -> JSString.valueOf(view.play.game().moverAt(0).name()))
        .property("opponent", view -> JSString.valueOf(view.play.opponent().name()))
        .property("computer", view -> JSString.valueOf(view.play.opponent().mark().name()))
        .property("analysis", view -> JSBoolean.valueOf(view.preferences().analysis()));
  }

  private PageView(Host<?> host, PersonalCommentary commentary) {
    super(host, commentary);
    this.commentary = commentary;
    session = new GameSession(play, new LocalStore(), new PageAddress(), new Dice(Dice.anySeed()));
    session.onNewGame(() -> announce(commentary.newGame(play)));
  }

  /** Runs an action after each change that is made on the board or with its buttons. */
  void onChange(Runnable action) {
    onChange = action;
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {}

  @Override
  public void render() {
    super.render();
    Game game = play.game();
    boolean isOver = game.result() != Result.OPEN;
    Mark inFocus = isOver ? game.toMove().opponent() : game.toMove();
    shadow.body.with("data-result", game.result().code()).with("data-player", inFocus.name());
    shadow.body.with("data-friends", play.opponent().level() == null ? "" : null);
    String remote = !session.isInvitation() ? null : play.isContest() ? "playing" : "over";
    shadow.body.with("data-remote", remote);
    Element.root().with("data-remote", remote);
    shadow.write(restart.element, Sentence.of(isOver ? "site.playAgain" : "button.restart"));
    int side = Math.max(board().rules().columns(), board().rules().rows());
    Element.root().getStyle().setProperty("--side", String.valueOf(side));
  }

  @Override
  protected @Nullable Cue cue(int cell, List<Line> lines) {
    for (Line line : lines) {
      if (line.contains(cell)) {
        return new Cue("winning", Sentence.of("site.inTheLine"), null);
      }
    }
    return super.cue(cell, lines);
  }

  @Override
  protected void press(int cell) {
    if (!play.play(cell)) {
      Sentence taken = PersonalCommentary.taken(board(), cell);
      if (taken != null) {
        shadow.announceNext(taken);
      }
    }
  }

  @Override
  protected void restart() {
    session.newGame();
    showChange();
    emitEvents(false);
  }

  @Override
  protected boolean load(@Nullable JSObject moves) {
    boolean loaded = super.load(moves);
    session.recordChange(false);
    showChange();
    return loaded;
  }

  @Override
  public void changed(Sentence news, boolean byNewMove) {
    boolean stands = session.recordChange(byNewMove);
    showChange();
    if (!stands) {
      announcePosition();
      return;
    }
    if (byNewMove && PersonalCommentary.computerMovedLast(play)) {
      shadow.announceNext(news);
    } else {
      announce(news);
    }
    if (byNewMove && preferences().sound()) {
      sounds.afterMove(play.game(), PersonalCommentary.computerMovedLast(play));
    }
    emitEvents(byNewMove);
  }

  /** Shows a game with a friend on another device, and says what is new in it. */
  void follow(RemoteGame remote) {
    Game before = play.game();
    boolean wasPersonsTurn = play.isPersonsTurn();
    String statusBefore = status.getTextContent();
    play.follow(remote);
    showChange();
    Game game = play.game();
    if (game.cursor() == before.cursor() + 1) {
      announce(commentary.lastMove(play));
      if (preferences().sound()) {
        sounds.afterMove(game, !wasPersonsTurn);
      }
      emitEvents(true);
    } else if (!board().equals(before.board()) || statusBefore.isEmpty()) {
      announcePosition();
    } else if (!statusBefore.equals(status.getTextContent())) {
      announce(play.status());
    }
  }

  /** Tells a screen reader of a game that it has not heard being played. */
  void announcePosition() {
    speech.cancel();
    speech.after(LIVE_REGION_READY_MS, () -> shadow.announce(commentary.position(play)));
  }

  /** Lets the visitor hear how loud the sounds are. */
  void sampleSound() {
    sounds.sample();
  }

  void focusBoard() {
    boardView.focus();
  }

  private void announce(Sentence news) {
    speech.cancel();
    shadow.announce(news);
  }

  private void showChange() {
    render();
    onChange.run();
  }

  private Preferences preferences() {
    return session.saved.preferences.get();
  }

  private String size() {
    return board().rules().columns() + "x" + board().rules().rows();
  }
}
