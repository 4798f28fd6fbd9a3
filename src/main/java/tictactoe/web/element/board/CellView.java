package tictactoe.web.element.board;

import org.jspecify.annotations.Nullable;
import tictactoe.app.Cue;
import tictactoe.core.Mark;
import tictactoe.internal.Drawing;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;

/** One cell of a {@link BoardView}. It touches the DOM only when what it shows has changed. */
final class CellView {
  final Element element;
  private final ShadowTree shadow;
  private final @Nullable Sentence place;
  private @Nullable Mark mark;
  private @Nullable Cue cue;
  private @Nullable Element note;

  /** A cell with a place is a button, named by that place. One without is only drawn. */
  CellView(ShadowTree shadow, Element row, @Nullable Sentence place) {
    this.shadow = shadow;
    this.place = place;
    element =
        place == null
            ? row.add("div").addPart("div", "cell")
            : row.add("div")
                .with("role", "gridcell")
                .addPart("button", "cell")
                .with("tabindex", "-1");
  }

  void show(Mark newMark, @Nullable Cue newCue, boolean relabel) {
    if (newMark == mark && newCue == null && cue == null && !relabel) {
      return;
    }
    if (newMark != mark) {
      drawMark(newMark);
    }
    mark = newMark;
    cue = newCue;
    element.setClassName(newCue == null ? "cell" : "cell " + newCue.style());
    writeNote(newCue == null ? null : newCue.written());
    if (place != null) {
      Sentence name = Sentence.of("cell.name", place, BoardSentences.content(newMark));
      Sentence spoken = newCue == null ? null : newCue.spoken();
      Sentence written = newCue == null ? null : newCue.written();
      if (spoken != null) {
        name = Sentence.of("cell.noted", name, spoken);
      }
      // The name holds the text that the cell shows, so that a voice can pick the cell by that.
      if (written != null && !shadow.say(name).contains(shadow.say(written))) {
        name = Sentence.of("cell.noted", name, written);
      }
      element.with("aria-label", shadow.say(name));
    }
  }

  private void drawMark(Mark newMark) {
    element.empty();
    note = null;
    if (newMark != Mark.BLANK) {
      String name = newMark == Mark.X ? "mark x" : "mark o";
      element
          .addSvg("svg")
          .with("part", name)
          .with("class", mark == null ? name : name + " new")
          .with("viewBox", "0 0 100 100")
          .with("aria-hidden", "true")
          .addSvg("path")
          .with("pathLength", "1")
          .with("d", newMark == Mark.X ? Drawing.X : Drawing.O);
    }
  }

  private void writeNote(@Nullable Sentence text) {
    if (note == null && text != null) {
      note = element.addPart("span", "note");
    }
    if (note != null) {
      shadow.write(note, text);
    }
  }
}
