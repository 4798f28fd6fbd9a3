package tictactoe.web.element.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import tictactoe.app.Cue;
import tictactoe.app.GridKeys;
import tictactoe.core.Board;
import tictactoe.core.Line;
import tictactoe.core.Rules;
import tictactoe.internal.Drawing;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.PointerEvent;
import tictactoe.web.element.ShadowTree;

/**
 * Draws a board, and owns its keyboard, focus and ARIA. It knows no rules, and serves every
 * element.
 *
 * <p>A board that can be pressed is a grid of buttons with one tab stop. One that is only shown is
 * an image with a text alternative. Either fits its container whole, so it never pans.
 */
public final class BoardView {
  private final ShadowTree shadow;
  private final Element frame;
  private final List<CellView> cells = new ArrayList<>();
  private final Element grid;
  private final Element overlay;
  private final Element rulings;
  private final Strikes strikes;
  private @Nullable IntConsumer onPress;
  private IntPredicate canAimAt = cell -> true;
  private @Nullable Aim aim;
  private boolean byFinger;
  private Board board = Board.empty();
  private String remarks = "";
  private @Nullable UnaryOperator<String> labelledIn;
  private int tabStop;

  public BoardView(ShadowTree shadow, Element parent) {
    this.shadow = shadow;
    frame = parent.addPart("div", "board");
    Element sheet = frame.add("div").with("class", "sheet");
    grid = sheet.add("div").with("class", "grid");
    overlay = sheet.addSvg("svg").with("class", "overlay").with("aria-hidden", "true");
    rulings = overlay.addSvg("path").with("part", "grid").with("class", "rulings");
    strikes = new Strikes(overlay);
    grid.addEventListener("keydown", event -> moveFocus((KeyboardEvent) event));
    grid.addEventListener(
        "pointerdown",
        event -> byFinger = !((PointerEvent) event).getPointerType().equals("mouse"));
  }

  /** Makes the cells buttons that do this, or with null makes the board a picture. */
  public void onPress(@Nullable IntConsumer action) {
    if ((action == null) != (onPress == null)) {
      cells.clear();
    }
    onPress = action;
  }

  /** The drawing over the cells, in {@link Drawing}'s units. */
  public Element overlay() {
    return overlay;
  }

  /** A cell's element, for a figure to write in. A change of mark empties it. */
  public Element cell(int cell) {
    return cells.get(cell).element;
  }

  /** More for the text alternative, from the next {@link #show} on. */
  public void setRemarks(String text) {
    remarks = text;
  }

  /** Limits the cells that a finger can aim at. A tap on another is a press at once. */
  public void aimOnlyAt(IntPredicate cells) {
    canAimAt = cells;
  }

  /** Shows a board with no cues. */
  public void show(Board board, List<Line> lines) {
    show(board, lines, cell -> null);
  }

  /** Shows a board with these lines struck through. */
  public void show(Board shown, List<Line> lines, IntFunction<@Nullable Cue> cues) {
    boolean rebuilt = cells.isEmpty() || !shown.rules().equals(board.rules());
    board = shown;
    if (rebuilt) {
      build(board.rules());
    }
    boolean relabel = labelledIn != shadow.language();
    labelledIn = shadow.language();
    for (int cell = 0; cell < cells.size(); cell++) {
      cells.get(cell).show(board.at(cell), cues.apply(cell), relabel);
    }
    String label =
        onPress == null
            ? BoardSentences.describe(board, shadow.language())
            : shadow.say(BoardSentences.name(board.rules()));
    grid.with("aria-label", remarks.isEmpty() ? label : label + " " + remarks);
    if (aim != null) {
      aim.show(board);
    }
    strikes.show(board, lines, !rebuilt);
  }

  /** Says whether presses are ignored for now. The cells keep the focus either way. */
  public void setLocked(boolean locked) {
    grid.setState("aria-disabled", locked);
  }

  public boolean hasFocus() {
    return grid.matches(":focus-within");
  }

  /** Catches the focus as what held it goes away, without scrolling the page. */
  public void focus() {
    cells.get(tabStop).element.focusInPlace();
  }

  private void build(Rules rules) {
    boolean hadFocus = hasFocus();
    if (aim != null) {
      aim.remove();
      aim = null;
    }
    int columns = rules.columns();
    frame.setClassName(
        (onPress == null ? "board" : "board pressable")
            + (BoardSentences.isLarge(rules) ? " large" : ""));
    frame.getStyle().setProperty("--columns", String.valueOf(columns));
    frame.getStyle().setProperty("--side", String.valueOf(Math.max(columns, rules.rows())));
    overlay.with("viewBox", "0 0 " + columns * Drawing.CELL + " " + rules.rows() * Drawing.CELL);
    rulings.with("d", Drawing.grid(columns, rules.rows()));
    grid.with("role", onPress == null ? "img" : "grid").empty();
    cells.clear();
    for (int row = 0; row < rules.rows(); row++) {
      Element rowElement =
          grid.add("div").with("class", "grid-row").with("role", onPress == null ? null : "row");
      for (int column = 0; column < columns; column++) {
        addCell(rowElement, cells.size());
      }
    }
    if (onPress != null) {
      tabStop = BoardSentences.isLarge(rules) ? rules.rows() / 2 * columns + columns / 2 : 0;
      setTabStop(tabStop);
      if (hadFocus) {
        focus();
      }
    }
  }

  private void addCell(Element row, int cell) {
    CellView view =
        new CellView(
            shadow, row, onPress == null ? null : BoardSentences.place(board.rules(), cell));
    cells.add(view);
    if (onPress != null) {
      view.element.on("focus", () -> setTabStop(cell));
      view.element.addEventListener("click", event -> click(cell, (MouseEvent) event));
    }
  }

  /** A click that came from a key or a script has a click count of 0. */
  private void click(int cell, MouseEvent event) {
    boolean isTap = byFinger && event.getDetail() > 0;
    if (isTap && cell(cell).getOffsetWidth() < Aim.FINGERTIP_PX && canAimAt.test(cell)) {
      if (aim == null) {
        aim = new Aim(shadow, frame, overlay, this::press);
      }
      aim.tap(board, cell);
    } else {
      press(cell);
    }
  }

  private void press(int cell) {
    if (aim != null) {
      aim.clear();
    }
    setTabStop(cell);
    if (onPress != null) {
      onPress.accept(cell);
    }
  }

  private void setTabStop(int cell) {
    cells.get(tabStop).element.setTabIndex(-1);
    cells.get(cell).element.setTabIndex(0);
    tabStop = cell;
  }

  private void moveFocus(KeyboardEvent event) {
    int target = GridKeys.target(board.rules(), tabStop, event.getKey(), event.isCtrlKey());
    if (target >= 0 && !event.isAltKey() && !event.isMetaKey()) {
      event.preventDefault();
      cells.get(target).element.focus();
    }
  }
}
