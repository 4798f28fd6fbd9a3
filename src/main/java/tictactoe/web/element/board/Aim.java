package tictactoe.web.element.board;

import static tictactoe.internal.Drawing.CELL;

import java.util.function.IntConsumer;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;

/**
 * Lets a finger choose among cells that are smaller than it is. The first tap puts a cross-hair on
 * a cell; a second tap there, or a full-size button, presses the cell.
 *
 * <p>The button keeps its place once it has appeared, so that nothing else slides under the finger.
 */
final class Aim {
  /** About 7 mm on a phone: the size of target that WCAG 2.2 asks for at level AAA. */
  static final int FINGERTIP_PX = 44;

  private static final int NOWHERE = -1;

  private final ShadowTree shadow;
  private final IntConsumer press;
  private final Element crossHair;
  private final Element bars;
  private final Element box;
  private final Element button;
  private Board board = Board.empty();
  private int target = NOWHERE;

  Aim(ShadowTree shadow, Element boardFrame, Element overlay, IntConsumer press) {
    this.shadow = shadow;
    this.press = press;
    crossHair = overlay.addSvg("g").with("class", "cross-hair");
    bars = crossHair.addSvg("path").with("class", "bars");
    box = crossHair.addSvg("path");
    button = Element.create("button").with("part", "button").with("class", "button aim");
    button.on("click", this::pressTarget);
    boardFrame.after(button);
  }

  void tap(Board tapped, int cell) {
    if (cell == target) {
      pressTarget();
      return;
    }
    board = tapped;
    target = cell;
    draw();
    shadow.announce(Sentence.of("aim.spoken", BoardSentences.place(board.rules(), cell)));
  }

  /** An aim holds only for the position in which it was taken. */
  void show(Board shown) {
    if (!shown.equals(board)) {
      board = shown;
      target = NOWHERE;
    }
    draw();
  }

  void clear() {
    target = NOWHERE;
    draw();
  }

  void remove() {
    crossHair.remove();
    button.remove();
  }

  private void pressTarget() {
    if (target != NOWHERE) {
      press.accept(target);
    }
  }

  private void draw() {
    crossHair.with("display", target == NOWHERE ? "none" : null);
    button.setState("aria-disabled", target == NOWHERE);
    boolean isSpent = target == NOWHERE && Judge.winner(board) != Result.OPEN;
    button.getStyle().setProperty("visibility", isSpent ? "hidden" : "");
    if (target == NOWHERE) {
      shadow.write(button, Sentence.of("aim.first"));
      return;
    }
    Rules rules = board.rules();
    int left = rules.column(target) * CELL;
    int top = rules.row(target) * CELL;
    int x = left + CELL / 2;
    int y = top + CELL / 2;
    bars.with(
        "d", "M0 " + y + "H" + rules.columns() * CELL + "M" + x + " 0V" + rules.rows() * CELL);
    box.with("d", "M" + left + " " + top + "h" + CELL + "v" + CELL + "h-" + CELL + "z");
    shadow.write(button, Sentence.of("aim.play", BoardSentences.coordinates(rules, target)));
  }
}
