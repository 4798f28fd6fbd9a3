package tictactoe.check.driver;

import java.util.List;

/**
 * All that a program showed between one wait and the next.
 *
 * @param printed what it wrote to its console, with a form feed wherever it cleared that
 * @param views each different look of its page or window, in order: just after the action, at each
 *     dialog, and after each timer. The last is how it was left.
 * @param controls what else can be clicked or filled in, as it was left
 * @param trouble an error that ended it, or one that a page or window outlived
 */
public record Screen(
    Ending ending, String printed, List<View> views, List<Control> controls, Trouble trouble) {

  /**
   * A page or window at one moment.
   *
   * @param cells nine in reading order, or none if no grid can be seen
   * @param text all other text that can be seen, with a line for each block, and any dialog's
   */
  public record View(List<Cell> cells, String text) {
    static View from(Value json) {
      return new View(json.get("cells").asListOf(Cell::from), json.get("text").asText());
    }
  }

  /**
   * One cell of a grid.
   *
   * @param text what can be read in it
   * @param look whatever else tells it from another, such as its classes, picture and colour
   */
  public record Cell(String text, String look) {
    static Cell from(Value json) {
      return new Cell(json.get("text").asText(), json.get("look").asText());
    }
  }

  /** A button, link or choice that can be used, or else a field for text. */
  public record Control(String label, boolean isField) {
    static Control from(Value json) {
      return new Control(json.get("label").asText(), json.get("field").isTrue());
    }
  }

  /** The cells as it was left, or none if no grid could be seen. */
  public List<Cell> cells() {
    return views.isEmpty() ? List.of() : views.get(views.size() - 1).cells();
  }

  static Screen from(Value json) {
    return new Screen(
        Ending.from(json),
        json.get("printed").asText(),
        json.get("views").asListOf(View::from),
        json.get("controls").asListOf(Control::from),
        Trouble.from(json.get("trouble")));
  }
}
