package tictactoe.app.embed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.app.settings.CodeBlock;
import tictactoe.app.settings.Settings;
import tictactoe.internal.Text;

/**
 * What an author pastes: one element, as a tag, a code block or an iframe.
 *
 * @param settings the element's attributes, and {@code view}
 * @param text a replay's game or a check's starter code, or else nothing
 */
public record Snippet(Map<String, String> settings, String text) {
  /** The longest address after the {@code #} that {@code embed.html} reads. */
  public static final int MAX_FRAGMENT = 10_000;

  public String tagName() {
    return CodeBlock.tag(new Settings(settings::get));
  }

  /** The tag, after one that loads the script from this address. */
  public String tag(String script) {
    StringBuilder html = new StringBuilder();
    html.append("<script src=\"" + quoted(script) + "\" defer></script>\n<" + tagName());
    settings.forEach(
        (name, value) ->
            html.append(name.equals("view") ? "" : " " + name + "=\"" + quoted(value) + '"'));
    String inside = text.contains("\n") ? "\n" + text + "\n" : text;
    return html + ">" + escaped(inside) + "</" + tagName() + ">";
  }

  public String codeBlock() {
    StringBuilder lines = new StringBuilder();
    settings.forEach(
        (name, value) -> lines.append(name.equals("board") ? "" : name + ": " + value + "\n"));
    String board = settings.get("board");
    String body = board == null ? text : inRows(board);
    String fence = "```";
    while (body.contains(fence)) {
      fence += "`";
    }
    return fence + "tictactoe\n" + lines + (body.isEmpty() ? "" : body + "\n") + fence;
  }

  /** A line for each row, if the board is square. Two full columns would be read as three. */
  private static String inRows(String board) {
    int rows = Text.split(board, '/').size();
    return rows > 2 && rows == board.indexOf('/') ? board.replace('/', '\n') : board;
  }

  /** What follows the {@code #} of {@code embed.html}. An empty theme is left to the reader. */
  public String fragment(String theme) {
    Map<String, String> values = new LinkedHashMap<>(settings);
    if (!text.isEmpty()) {
      values.put("replay".equals(settings.get("view")) ? "game" : "board", text);
    }
    if (!theme.isEmpty()) {
      values.put("theme", theme);
    }
    List<String> pairs = new ArrayList<>();
    values.forEach((name, value) -> pairs.add(name + "=" + percentEncoded(value)));
    return String.join("&", pairs);
  }

  public String iframe(String folder, String theme, int height) {
    String address = quoted(folder + "embed.html#" + fragment(theme));
    return "<iframe src=\""
        + address
        + "\" title=\"Tic-tac-toe\" width=\"100%\" height=\""
        + height
        + "\" style=\"border: 0\"></iframe>";
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }

  private static String quoted(String attribute) {
    return escaped(attribute).replace("\"", "&quot;");
  }

  /** Slashes, commas and the like stay as they are, so that the address can be read and edited. */
  private static String percentEncoded(String value) {
    StringBuilder encoded = new StringBuilder();
    for (byte octet : value.getBytes(UTF_8)) {
      if (octet > ' ' && "%&+#\"'<>`\\".indexOf(octet) < 0) {
        encoded.append((char) octet);
      } else {
        encoded.append('%').append(hexDigit(octet >> 4)).append(hexDigit(octet));
      }
    }
    return encoded.toString();
  }

  private static char hexDigit(int bits) {
    return "0123456789ABCDEF".charAt(bits & 15);
  }
}
