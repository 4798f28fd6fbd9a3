package tictactoe.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Fills the {@code {{...}}} gaps of a hand-written file in {@code webapp}.
 *
 * <ul>
 *   <li>{@code {{part head.html}}} is the file {@code webapp/_head.html};
 *   <li>{@code {{starters game-starter}}} and {@code {{listings minimax}}} are {@link CourseCode};
 *   <li>{@code {{say site.title}}} is that sentence in English;
 *   <li>{@code {{root}}} leads from the file to the site's top folder;
 *   <li>any other name is one of the given values.
 * </ul>
 */
record Template(Path project, Map<String, String> sentences, Map<String, String> values) {
  private static final Pattern GAP = Pattern.compile("\\{\\{([\\w. -]+)}}");

  /** Fills text that will be so many folders below the top. */
  String fill(String text, int depth) throws IOException {
    StringBuilder filled = new StringBuilder();
    Matcher gaps = GAP.matcher(text);
    while (gaps.find()) {
      gaps.appendReplacement(filled, Matcher.quoteReplacement(filling(gaps.group(1), depth)));
    }
    return gaps.appendTail(filled).toString();
  }

  private String filling(String gap, int depth) throws IOException {
    String[] words = gap.split(" ");
    return switch (words[0]) {
      case "part" -> fill(Files.readString(project.resolve("webapp/_" + words[1])).strip(), depth);
      case "starters" -> new CourseCode(project).starters(words[1]);
      case "listings" -> new CourseCode(project).listings(words[1]);
      case "say" -> escape(known(sentences.get(words[1]), gap));
      case "root" -> "../".repeat(depth);
      default -> known(values.get(gap), gap);
    };
  }

  private static String known(@Nullable String value, String gap) throws IOException {
    if (value == null) {
      throw new IOException("Nothing fills {{" + gap + "}}");
    }
    return value;
  }

  static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
