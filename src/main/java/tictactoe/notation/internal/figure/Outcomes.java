package tictactoe.notation.internal.figure;

import java.util.Map;

/**
 * The analysis that a picture shows, in words.
 *
 * @param notes the note in each cell whose result is proved
 * @param summary who wins with best play, or empty if there is no analysis
 * @param legend what the notes mean
 * @param description the notes, for those who cannot see them
 */
public record Outcomes(
    Map<Integer, Note> notes, String summary, String legend, String description) {
  /**
   * What playing in a cell leads to.
   *
   * @param style {@code win}, {@code tie} or {@code loss}
   */
  public record Note(String style, String text) {}

  /** No analysis. */
  public static final Outcomes NONE = new Outcomes(Map.of(), "", "", "");
}
