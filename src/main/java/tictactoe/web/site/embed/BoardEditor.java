package tictactoe.web.site.embed;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.app.embed.Resizing;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.notation.Notation;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.web.dom.Element;

/** The board that the author clicks or pastes, and the menu of sizes. */
final class BoardEditor {
  private final Element editor = Dom.byId("editor");
  private final Element paste = Dom.part(editor, "paste");
  private final Element size = Dom.byId("size");
  private final Element k = Dom.byId("k");

  /** Every mark that was made since the last Clear or paste, whether or not it fits the size. */
  private Board sheet = Board.empty();

  BoardEditor() {
    editor.on("change", this::edited);
    size.on("change", this::resize);
  }

  Board board() {
    return Notation.parse(editor.getAttribute("board"));
  }

  /** Whether the paste field holds something that is no board. */
  boolean showsError() {
    return Dom.showsError(editor);
  }

  /** How the text in the paste field was read, or nothing if the board does not come from it. */
  String reading() {
    Board board = board();
    if (!board.equals(pasted())) {
      return "";
    }
    return "Read as "
        + board.rules().columns()
        + " columns by "
        + board.rules().rows()
        + " rows, with "
        + board.count(Mark.X)
        + " X and "
        + board.count(Mark.O)
        + " O. If that is not your board, write it like XO./.X./O.. with a dot"
        + " for each blank.";
  }

  /** The game page plays four in a row on 6×6, where the elements' default is five. */
  @Nullable String usualK() {
    Rules rules = board().rules();
    return rules.columns() == 6 && rules.rows() == 6 ? "4" : null;
  }

  /** The editor is never told how many win, since a number too large would refuse every paste. */
  void render(boolean withNumbers) {
    if (!showsError()) { // A new setting would take the error away, and leave its text.
      editor.with("verdict", k.getValue().isEmpty() && usualK() == null ? null : "false");
      editor.with("numbers", withNumbers ? "from-0" : null);
    }
  }

  void clear() {
    sheet = Board.empty(board().rules());
    paste.setValue("");
    show(sheet);
  }

  void saveTo(Map<String, String> fields) {
    fields.put("board", board().toString());
    fields.put("sheet", sheet.toString());
    fields.put("paste", paste.getValue());
    fields.put("refused", String.valueOf(showsError()));
  }

  void restore(Map<String, String> fields) {
    sheet = boardOrEmpty(fields.getOrDefault("sheet", ""));
    show(boardOrEmpty(fields.getOrDefault("board", "")));
    paste.setValue(fields.getOrDefault("paste", ""));
    if (fields.getOrDefault("refused", "").equals("true")) {
      paste.emit("input", paste); // The editor reads the text again, and says what is wrong.
    }
  }

  private void edited() {
    if (board().equals(pasted())) {
      sheet = board();
    }
    followSize();
  }

  private void resize() {
    sheet = Resizing.drawnOn(sheet, board());
    if (pasted() != null) { // Refused text stays, to be mended.
      paste.setValue("");
    }
    show(Resizing.corner(sheet, GameLink.rules(size.getValue())));
  }

  private @Nullable Board pasted() {
    try {
      return Notation.parse(paste.getValue());
    } catch (InputException refused) {
      return null;
    }
  }

  private void show(Board board) {
    editor.with("board", board.toString());
    followSize();
  }

  /** Shows the board's size in the menu. */
  private void followSize() {
    Rules rules = board().rules();
    if (size.findOrNull("[value='" + rules + "']") == null) {
      Element other = Dom.byId("other-size").with("value", rules.toString()).with("hidden", null);
      other.setTextContent(rules.columns() + "×" + rules.rows());
    }
    size.setValue(rules.toString());
  }

  private static Board boardOrEmpty(String stored) {
    try {
      return Notation.parse(stored);
    } catch (InputException damaged) {
      return Board.empty();
    }
  }
}
