package tictactoe.web.site.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.page.GameSession;
import tictactoe.app.saved.Match;
import tictactoe.app.saved.OpponentLevel;
import tictactoe.core.InputException;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.web.dom.Element;
import tictactoe.web.site.Page;

/** The choice of opponent, side and board. */
final class SettingsRow {
  private static final String OTHER = "other";

  private final Element opponent = Page.byId("opponent");
  private final Element side = Page.byId("side");
  private final Element board = Page.byId("board");
  private final Element custom = Page.byId("custom");
  private final Element columns = Page.byId("columns");
  private final Element rows = Page.byId("rows");
  private final Element k = Page.byId("k");
  private final Page page;
  private final GameSession session;
  private final Runnable onChoice;
  private @Nullable Rules shownRules;
  private @Nullable Sentence complaint;

  /** The action runs after each choice. */
  SettingsRow(Page page, GameSession session, Runnable onChoice) {
    this.page = page;
    this.session = session;
    this.onChoice = onChoice;
    opponent.on("change", this::chooseOpponent);
    side.on("change", this::chooseOpponent);
    board.on("change", this::choosePreset);
    columns.on("change", this::resize);
    rows.on("change", this::resize);
    k.on("change", this::chooseCustom);
  }

  void show(Match match) {
    opponent.setValue(match.level().code());
    side.setValue(match.opponent().mark().opponent().name());
    Page.byId("side-field").setHidden(match.level() == OpponentLevel.FRIEND);
    Rules rules = match.rules();
    if (!rules.equals(shownRules)) { // Otherwise the visitor may be in the middle of typing.
      showRules(rules);
      selectBoard(rules);
    }
    // The menu has room only for a board's size, so its label gives a rule that is not obvious.
    boolean isObvious = rules.k() == rules.columns() && rules.k() == rules.rows();
    page.write(
        "board-label",
        isObvious ? Sentence.of("site.board") : Sentence.of("site.inARow", rules.k()));
    board.with("aria-label", isObvious ? null : page.translator.say("site.boardOf", rules.k()));
    page.write("custom-error", complaint);
    setLocked(session.hidesOwnGame());
  }

  /** A board that is not on the menu is added to it. */
  private void selectBoard(Rules rules) {
    Element added = Page.byId("custom-board");
    added.with("value", "").with("hidden", "").with("disabled", ""); // Safari ignores hidden.
    board.setValue(rules.toString());
    if (board.getValue().isEmpty()) {
      added.with("value", rules.toString()).with("hidden", null).with("disabled", null);
      added.setTextContent(rules.columns() + "×" + rules.rows());
      board.setValue(rules.toString());
    }
    custom.setHidden(true);
  }

  private void setLocked(boolean locked) {
    Element reason = Page.byId("locked");
    if (locked == reason.isHidden()) {
      reason.setHidden(!locked);
      for (Element control : List.of(opponent, side, board, columns, rows, k)) {
        control.with("disabled", locked ? "" : null);
        control.with("aria-describedby", locked ? "locked" : null);
      }
    }
  }

  /** The menu of boards groups them by the length of a line. */
  void translate() {
    for (Element group : board.all("optgroup")) {
      group.with("label", page.translator.say("site.inARow", group.getAttribute("data-k")));
    }
  }

  private void showRules(Rules rules) {
    shownRules = rules;
    complaint = null;
    columns.setValue(String.valueOf(rules.columns()));
    rows.setValue(String.valueOf(rules.rows()));
    k.setValue(String.valueOf(rules.k()));
  }

  private void chooseOpponent() {
    Mark computer = side.getValue().equals("X") ? Mark.O : Mark.X;
    session.chooseOpponent(OpponentLevel.read(opponent.getValue()).playing(computer));
    onChoice.run();
  }

  private void choosePreset() {
    custom.setHidden(!board.getValue().equals(OTHER));
    if (custom.isHidden()) {
      chooseBoard(GameLink.rules(board.getValue()));
    }
  }

  /** The line shrinks with the board, since the visitor has not reached its field yet. */
  private void resize() {
    int longerSide = Math.max(number(columns), number(rows));
    if (number(k) > longerSide && longerSide >= Rules.MIN_SIDE) {
      k.setValue(String.valueOf(longerSide));
    }
    chooseCustom();
  }

  private void chooseCustom() {
    try {
      chooseBoard(Rules.of(number(columns), number(rows), number(k)));
    } catch (InputException noSuchBoard) {
      complaint = Sentence.of("site.badSize");
      onChoice.run();
    }
  }

  private void chooseBoard(Rules rules) {
    showRules(rules);
    session.chooseBoard(rules);
    onChoice.run();
  }

  private static int number(Element input) {
    return Text.wholeNumber(input.getValue());
  }
}
