package tictactoe.app.settings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tictactoe.core.InputException;
import tictactoe.internal.Text;

/** An element as a Markdown code block or the address of {@code embed.html} describes it. */
public final class CodeBlock {
  /** The values of {@code view}, with the default first. */
  public static final List<String> VIEWS =
      List.of("board", "play", "scan", "tree", "puzzle", "check", "replay");

  /** Published blocks may set these under any view. Other names are settings only under theirs. */
  private static final List<String> SETTINGS_OF_EVERY_VIEW =
      Text.split(
          "view board k first size opponent computer analysis editable order blank-test"
              + " algorithm ask task marks ties",
          ' ');

  private final Map<String, String> values = new HashMap<>();
  private final StringBuilder text = new StringBuilder();

  /**
   * Reads {@code name: value} lines as settings, and the rest as the element's text. A check's
   * settings come first, since its text is code.
   *
   * @param attributesOf gives the attributes of a tag
   * @throws InputException if there is no such view, or a name is nearly one of the view's settings
   */
  public CodeBlock(String block, Function<String, List<String>> attributesOf) {
    String tag = tagIn(block);
    List<String> names = new ArrayList<>(attributesOf.apply(tag));
    names.add("view");
    boolean leading = true;
    for (String line : Text.split(block, '\n')) {
      String name = nameIn(line);
      String value = valueIn(line);
      boolean isText =
          tag.equals(tagOf("check"))
              ? !leading || isCode(value)
              : !leading && (name.equals("board") || name.equals("game"));
      if (!isText && (names.contains(name) || SETTINGS_OF_EVERY_VIEW.contains(name))) {
        text.setLength(leading ? 0 : text.length());
        set(name, value);
        continue;
      }
      if (!isText && !name.isEmpty() && !isProse(name, value, names)) {
        NearMiss.refuse(name, names);
      }
      text.append(line).append('\n');
      leading &= line.trim().isEmpty();
    }
    text.setLength(Math.max(0, text.length() - 1));
  }

  /** An author may well give a caption several lines, or each label one. */
  private void set(String name, String value) {
    String earlier = FigureAttributes.WORDY.contains(name) ? values.get(name) : null;
    String between = name.equals("caption") ? " " : "; ";
    values.put(name, earlier == null ? value : earlier + between + value);
  }

  /**
   * {@code Opponent: best} is meant as a setting, but a program may have printed {@code Verdict: X
   * wins} or {@code Board:}.
   */
  private static boolean isProse(String name, String value, List<String> names) {
    if (name.charAt(0) >= 'a') {
      return false;
    }
    String meant = NearMiss.meant(name, names, 1);
    if (meant == null || meant.equals("board")) {
      return true;
    }
    if (meant.equals("verdict")) {
      return !Text.tidy(value).equals("false");
    }
    return (value.isEmpty() || value.contains(" ")) && !FigureAttributes.WORDY.contains(meant);
  }

  public Settings settings() {
    return new Settings(values::get);
  }

  public String text() {
    return text.toString();
  }

  /**
   * The tag that a block's {@code view} picks, wherever that line stands.
   *
   * @throws InputException if there is no such view
   */
  public static String tagIn(String block) {
    for (String line : Text.split(block, '\n')) {
      if (nameIn(line).equals("view")) {
        return tag(new Settings(name -> valueIn(line)));
      }
    }
    return tagOf(VIEWS.get(0));
  }

  /**
   * The tag that the {@code view} picks.
   *
   * @throws InputException if there is no such view
   */
  public static String tag(Settings settings) {
    return tagOf(settings.choice("view", VIEWS.toArray(new String[0])));
  }

  /** The tag that shows one of the {@link #VIEWS}. */
  public static String tagOf(String view) {
    return view.equals("play") ? "tic-tac-toe" : "tic-tac-toe-" + view;
  }

  /** What stands before a line's colon, or nothing if that is more than words. */
  private static String nameIn(String line) {
    String name = line.substring(0, Math.max(0, line.indexOf(':'))).trim();
    String lower = Text.lowerCase(name);
    for (int i = 0; i < lower.length(); i++) {
      if ("abcdefghijklmnopqrstuvwxyz-_ ".indexOf(lower.charAt(i)) < 0) {
        return "";
      }
    }
    return name;
  }

  private static String valueIn(String line) {
    return line.substring(line.indexOf(':') + 1).trim();
  }

  /** Starter code may begin with a typed variable, such as {@code mark: str = "X"}. */
  private static boolean isCode(String value) {
    boolean assigns = value.contains("=") && !value.startsWith("[") && !value.startsWith("{");
    return assigns || value.startsWith("list") || List.of("str", "int", "bool").contains(value);
  }
}
