package tictactoe.web.element.figure;

import static tictactoe.app.settings.BoardAttributes.BOARD;
import static tictactoe.app.settings.BoardAttributes.FIRST;

import org.jspecify.annotations.Nullable;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.BoardAttributes;
import tictactoe.app.settings.FigureAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.web.dom.Element;
import tictactoe.web.element.Host;
import tictactoe.web.element.Tag;
import tictactoe.web.element.View;

/** {@code <tic-tac-toe-board>}: a given board as a figure, which the reader may edit. */
public final class ShownBoardView extends View {
  private static final Attribute<Boolean> EDITABLE = Attribute.flag("editable", false);

  private final FigureView figure = new FigureView(this, this::render);
  private @Nullable Element editor;
  private @Nullable Element pasteField;
  private boolean editable;
  private boolean pasteWasRefused;
  private Board board = Board.empty();
  private @Nullable Mark first;

  /** The tag's public names. */
  public static Tag<ShownBoardView> tag() {
    return FigureView.declare(new Tag<ShownBoardView>("tic-tac-toe-board", ShownBoardView::new))
        .boardAttributes(ShownBoardView::board)
        .attribute(BoardAttributes.SIZE)
        .flag(EDITABLE);
  }

  private ShownBoardView(Host<?> host) {
    super(host);
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {
    board = BOARD.in(settings);
    first = FIRST.in(settings);
    figure.configure(board.rules(), settings);
    editable = EDITABLE.in(settings);
    figure.boardView.onPress(editable ? this::cycle : null);
    if (editable && editor == null) {
      editor = addEditor();
    }
    if (editor != null) {
      editor.setHidden(!editable);
    }
  }

  @Override
  protected void render() {
    figure.render(board, first, -1, BoardSentences.status(board, Judge.judge(board, first)));
  }

  private Board board() {
    return board;
  }

  @Override
  protected void paste(String text) {
    if (editable && pasteField != null && figure.boardView.hasFocus()) {
      // It is as if pasted in the field, where it can be mended if it is refused.
      pasteField.setValue(text);
      pasteField.emit("input", pasteField);
    }
  }

  /** A phone can paste only into a text field, so there is one. */
  private Element addEditor() {
    Element tools = shadow.body.addPart("div", "editor");
    Element field = shadow.addField(tools, "textarea", "paste", "field.paste").with("rows", "2");
    field.on("input", () -> read(field.getValue()));
    pasteField = field;
    return tools;
  }

  private void cycle(int cell) {
    Mark old = board.at(cell);
    Mark mark = old == Mark.BLANK ? Mark.X : old == Mark.X ? Mark.O : Mark.BLANK;
    // Else the next keystroke in the field would undo this change. Refused text is not yet used.
    if (pasteField != null && !pasteWasRefused) {
      pasteField.setValue("");
    }
    edit(board.with(cell, mark));
    Sentence name =
        Sentence.of(
            "cell.name", BoardSentences.place(board.rules(), cell), BoardSentences.content(mark));
    shadow.announce(Sentence.of("both", name, figure.status()));
  }

  private void read(String text) {
    pasteWasRefused = false;
    try {
      shadow.showError(null);
      if (!text.trim().isEmpty()) {
        Board pasted =
            BOARD.in(new Settings(name -> name.equals("board") ? text : host.settings.text(name)));
        // A board that is too small for the labels is refused here, while the editor still shows.
        FigureAttributes.read(pasted.rules(), host.settings);
        edit(pasted);
        shadow.announce(Sentence.of("text", figure.status()));
      }
    } catch (InputException notABoard) {
      pasteWasRefused = true;
      complain(notABoard.sentence());
    }
  }

  private void edit(Board edited) {
    host.element.with("board", edited.toString());
    emitChange(board);
  }
}
