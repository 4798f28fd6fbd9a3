package tictactoe.teach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Rules;
import tictactoe.internal.Assets;
import tictactoe.internal.Text;

/**
 * The code that a scan shows, from {@code src/main/listings}. A line of those files may end in a
 * comment of markers, which the reader never sees.
 *
 * <ul>
 *   <li>{@code @mixed}, {@code @blanks}, {@code @win} and {@code @end} mark the line that is
 *       running when a step finds that.
 *   <li>Without the test for blanks, the {@code @blanks} lines go, and any {@code @bug} line comes.
 *   <li>The {@code @rows} and {@code @diagonals} of the table change places as the order does.
 * </ul>
 */
public final class Listing {
  /** A line as the reader sees it, and the markers that were taken off it. */
  public record CodeLine(String code, List<String> markers) {
    /** Whether this is the line that makes a step's finding. */
    public boolean finds(Scan.Finding finding) {
      return markers.contains(
          switch (finding) {
            case MIXED -> "mixed";
            case BLANKS -> "blanks";
            case WIN, BLANKS_WIN -> "win";
            case TIE, OPEN -> "end";
          });
    }
  }

  private Listing() {}

  /**
   * The code of a scan in a language. With none, or on a board that the table of 3×3 lines does not
   * fit, it is the library's own {@link tictactoe.core.Judge#winner}.
   */
  public static List<CodeLine> of(Scan scan, @Nullable String language) {
    String source =
        language == null || !existsFor(scan.board().rules()) ? Assets.judgeTxt() : source(language);
    List<CodeLine> lines = new ArrayList<>();
    for (String text : Text.split(source.trim(), '\n')) {
      CodeLine line = takeMarkersOff(text);
      if (!line.markers().contains(scan.testsForBlanks() ? "bug" : "blanks")) {
        lines.add(line);
      }
    }
    int rows = indexOf("rows", lines);
    if (scan.takesDiagonalsFirst() && rows >= 0) {
      Collections.swap(lines, rows, indexOf("diagonals", lines));
    }
    return lines;
  }

  /** Whether there is a listing in each language for these rules. */
  public static boolean existsFor(Rules rules) {
    return rules.equals(Rules.CLASSIC);
  }

  private static String source(String language) {
    return switch (language) {
      case "javascript" -> Assets.winnerJs();
      case "python" -> Assets.winnerPy();
      case "java" -> Assets.winnerJava();
      case "c" -> Assets.winnerC();
      case "cpp" -> Assets.winnerCpp();
      default -> throw new IllegalArgumentException(language);
    };
  }

  private static CodeLine takeMarkersOff(String text) {
    int comment = Math.max(text.indexOf(" // @"), text.indexOf("  # @"));
    if (comment < 0) {
      return new CodeLine(text, List.of());
    }
    String markers = text.substring(text.indexOf('@', comment)).replace("@", "");
    return new CodeLine(text.substring(0, comment), Text.split(markers.trim(), ' '));
  }

  private static int indexOf(String marker, List<CodeLine> lines) {
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).markers().contains(marker)) {
        return i;
      }
    }
    return -1;
  }
}
