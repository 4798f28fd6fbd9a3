package tictactoe.web.element.game;

import tictactoe.app.game.NeutralCommentary;
import tictactoe.app.game.PlayAttributes;
import tictactoe.app.settings.BoardAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.internal.Sentence;
import tictactoe.web.element.Host;
import tictactoe.web.element.Tag;

/** {@code <tic-tac-toe>}: a game to play, as its attributes set it up. */
public final class GameView extends PlayView {
  /** The tag's public names. */
  public static Tag<GameView> tag() {
    return withGameMembers(
        new Tag<GameView>("tic-tac-toe", GameView::new)
            .boardAttributes(GameView::board)
            .attribute(BoardAttributes.SIZE)
            .attribute(PlayAttributes.OPPONENT)
            .attribute(PlayAttributes.COMPUTER)
            .flag(PlayAttributes.ANALYSIS));
  }

  private GameView(Host<?> host) {
    super(host, new NeutralCommentary());
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {
    play.configure(settings, boardWasSet);
  }

  @Override
  public void changed(Sentence news, boolean byNewMove) {
    render();
    shadow.announce(news);
    emitEvents(byNewMove);
  }
}
