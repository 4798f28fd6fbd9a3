package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.driver.SourceFile;
import tictactoe.internal.Text;

/** Finds the file that an {@code #include} means, in any case and with either slash. */
final class Includes {
  /** Stands before the name of a library's header, which is left out until the program is read. */
  static final String MARK = "ttt_include";

  private static final String PREFIX = "source";
  private static final String ENDING = ".h";

  private Includes() {}

  /**
   * The name under which the compiler knows a file. Its own may be one that a shell would mangle.
   */
  static String nameOf(int number) {
    return PREFIX + number + ENDING;
  }

  /** The number in a text that holds such a name, or {@link Code#NO_FILE}. */
  static int numberIn(String text) {
    int start = text.lastIndexOf(PREFIX);
    int end = text.lastIndexOf(ENDING);
    return start < 0 || end < start
        ? Code.NO_FILE
        : Text.wholeNumber(text.substring(start + PREFIX.length(), end));
  }

  /** The files among these that one of them includes. */
  static List<SourceFile> of(SourceFile file, List<SourceFile> files) {
    List<SourceFile> included = new ArrayList<>();
    for (String line : Text.split(file.text(), '\n')) {
      int number = find(line, file, files);
      if (number != Code.NO_FILE) {
        included.add(files.get(number));
      }
    }
    return included;
  }

  /** A file as the preprocessor gets it: read once, with no header but the program's own. */
  static String prepare(int number, List<SourceFile> files) {
    String guard = "TTT_SOURCE_" + number;
    StringBuilder text =
        new StringBuilder("#ifndef " + guard + "\n#define " + guard + "\n#line 1\n");
    for (String line : Text.split(files.get(number).text(), '\n')) {
      String header = headerIn(line);
      if (header.isEmpty()) {
        text.append(line);
      } else {
        int own = find(line, files.get(number), files);
        text.append(own == Code.NO_FILE ? MARK + " \"" + header : "#include \"" + nameOf(own));
        text.append('"').append(line.substring(endOfName(line) + 1));
      }
      text.append('\n');
    }
    return text.append("\n#endif\n").toString();
  }

  /** The name that a line includes, in lower case and with forward slashes, or nothing. */
  static String headerIn(String line) {
    String trimmed = line.trim();
    boolean includes = trimmed.startsWith("#") && trimmed.substring(1).trim().startsWith("include");
    if (!includes || endOfName(line) < 0) {
      return "";
    }
    String name = line.substring(startOfName(line) + 1, endOfName(line));
    return Text.lowerCase(name.trim()).replace("\\\\", "/").replace('\\', '/');
  }

  static String baseName(String path) {
    return Text.lowerCase(path.substring(path.lastIndexOf('/') + 1));
  }

  /** How many folders lie between two files. */
  static int distance(SourceFile from, SourceFile to) {
    List<String> first = Text.split(from.path(), '/');
    List<String> second = Text.split(to.path(), '/');
    int shared = 0;
    while (shared < first.size() && first.get(shared).equals(Words.at(second, shared))) {
      shared++;
    }
    return first.size() + second.size() - 2 * shared;
  }

  private static int find(String line, SourceFile user, List<SourceFile> files) {
    String wanted = baseName(headerIn(line));
    int nearest = Code.NO_FILE;
    for (int i = 0; i < files.size() && !wanted.isEmpty(); i++) {
      SourceFile file = files.get(i);
      boolean isNearer =
          nearest == Code.NO_FILE || distance(user, file) < distance(user, files.get(nearest));
      if (baseName(file.path()).equals(wanted) && !file.path().equals(user.path()) && isNearer) {
        nearest = i;
      }
    }
    return nearest;
  }

  private static int startOfName(String line) {
    int angle = line.indexOf('<');
    int quote = line.indexOf('"');
    return angle < 0 || (quote >= 0 && quote < angle) ? quote : angle;
  }

  private static int endOfName(String line) {
    int start = startOfName(line);
    return start < 0 ? -1 : line.indexOf(line.charAt(start) == '<' ? '>' : '"', start + 1);
  }
}
