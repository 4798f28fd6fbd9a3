package tictactoe.web.site.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import tictactoe.app.game.Opponent;
import tictactoe.app.page.GameReview;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Timers;
import tictactoe.web.site.Page;

/**
 * The moves of the game, each a button that goes to it, and after the end their review. It updates
 * in place, to keep the focus.
 */
final class MoveListView {
  private final Element list = Page.byId("moves");
  private final List<Element> buttons = new ArrayList<>();
  private final GameReview review = new GameReview(Timers::after, this::showReview);
  private final Page page;
  private final IntConsumer goTo;
  private Game shown = Game.classic();
  private Opponent opponent = Opponent.friend();
  private boolean isStale = true;
  private int commentsShown;
  private @Nullable Element current;

  MoveListView(Page page, IntConsumer goTo) {
    this.page = page;
    this.goTo = goTo;
  }

  /** Has every move written again at the next {@link #show}. */
  void forget() {
    isStale = true;
  }

  void show(Game game, Opponent against) {
    opponent = against;
    review.follow(game);
    boolean sameStart = game.start().equals(shown.start()) && game.moverAt(0) == shown.moverAt(0);
    boolean canKeep = sameStart && !isStale && review.commentCount() == commentsShown;
    int[] written = canKeep ? shown.moves() : new int[0];
    int[] moves = game.moves();
    shown = game;
    isStale = false;
    commentsShown = review.commentCount();

    while (buttons.size() > moves.length + 1) {
      buttons.remove(buttons.size() - 1);
      list.find("li:last-child").remove();
    }
    page.write(button(0), Sentence.of("site.start"));
    for (int i = 0; i < moves.length; i++) {
      if (i >= written.length || written[i] != moves[i]) {
        writeMove(i, moves[i]);
      }
    }
    int blunders = review.toLearnFrom(opponent);
    page.write("marked", blunders == 0 ? null : Sentence.of("site.marked", blunders));
    markCurrent(button(game.cursor()));
  }

  private void showReview() {
    show(shown, opponent);
    scrollTo(button(shown.cursor()));
  }

  private void writeMove(int index, int cell) {
    Sentence place = BoardSentences.place(shown.board().rules(), cell);
    Mark mover = shown.moverAt(index);
    Element button = button(index + 1).with("data-player", mover.name());
    button.setTextContent(page.translator.say("site.move", index + 1, mover, place));
    Sentence comment = review.comment(index);
    if (comment != null) {
      Element note = button.add("small").with("class", review.isBlunder(index) ? "blunder" : null);
      note.setTextContent(" " + page.translator.say(comment));
    }
  }

  private void markCurrent(Element button) {
    if (button == current) {
      return;
    }
    if (current != null) {
      current.with("aria-current", null);
    }
    current = button.with("aria-current", "step");
    // Measuring makes the browser lay the page out, so it waits until that is due anyway.
    if (shown.canUndo() || shown.canRedo()) {
      Window.requestAnimationFrame(time -> scrollTo(button));
    }
  }

  /** Scrolls the list alone, never the page. */
  private void scrollTo(Element button) {
    int top = button.getOffsetTop();
    int least = top + button.getOffsetHeight() - list.getClientHeight();
    list.setScrollTop(Math.min(top, Math.max(least, list.getScrollTop())));
  }

  private Element button(int count) {
    if (count == buttons.size()) {
      Element button = list.add("li").add("button");
      button.on("click", () -> goTo.accept(count));
      buttons.add(button);
    }
    return buttons.get(count);
  }
}
