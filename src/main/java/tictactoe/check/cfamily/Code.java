package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.List;
import tictactoe.internal.Text;

/** Source as a list of words and signs, each with the place that it came from. */
final class Code {
  /** In place of a file's number, for what is in none of the program's. */
  static final int NO_FILE = -1;

  private static final List<String> PAIRS =
      Text.split("== != <= >= += -= *= /= |= &= && || ++ -- << -> ::", ' ');

  /**
   * @param isSpaced whether it stood apart from the word before
   */
  record Place(int file, int line, boolean isSpaced) {}

  final List<String> words = new ArrayList<>();
  final List<Place> places = new ArrayList<>();

  private final String text;
  private int at;
  private int file = NO_FILE;
  private int line = 1;

  /** How many open conditionals are in a branch that is passed over, or lie in one. */
  private int skipping;

  /**
   * Leaves out comments and the preprocessor's lines. Where the preprocessor has not run, the first
   * branch of each conditional is read.
   */
  Code(String text) {
    this.text = text;
    boolean startsLine = true;
    boolean isSpaced = true;
    while (at < text.length()) {
      char c = text.charAt(at);
      int start = at;
      if (c <= ' ' || text.startsWith("//", at) || text.startsWith("/*", at)) {
        moveTo(c <= ' ' ? at + 1 : text.charAt(at + 1) == '/' ? endOfLine() : after("*/", at + 2));
        startsLine |= c == '\n';
        isSpaced = true;
      } else if (c == '#' && startsLine) {
        moveTo(endOfLine());
        readDirective(text.substring(start + 1, at).trim());
      } else {
        Place place = new Place(file, line, isSpaced);
        moveTo(endOfWord());
        if (skipping == 0) {
          words.add(text.substring(start, at));
          places.add(place);
        }
        startsLine = false;
        isSpaced = false;
      }
    }
  }

  /** The word at an index, or nothing past either end. */
  String word(int index) {
    return Words.at(words, index);
  }

  /** Takes out a mark and the string after it, and gives that without its quotes. */
  String takeTextAfter(int mark) {
    String taken = word(mark + 1).replace("\"", "");
    remove(mark, mark + 1);
    return taken;
  }

  /** They hide a declaration's shape, and older compilers do not take them in C. */
  void removeAttributes() {
    for (int i = 0; i < words.size(); i++) {
      while (word(i).equals("[") && word(i + 1).equals("[")) {
        remove(i, Words.closing(words, i));
      }
    }
  }

  private void remove(int first, int last) {
    for (int i = Math.min(last, words.size() - 1); i >= first; i--) {
      words.remove(i);
      places.remove(i);
    }
    if (first < places.size()) {
      places.set(first, new Place(places.get(first).file(), places.get(first).line(), true));
    }
  }

  private void readDirective(String directive) {
    List<String> parts = Text.split(directive, ' ');
    int nextLine = Text.wholeNumber(parts.get(0));
    if (nextLine >= 0 && parts.size() > 1) {
      line = nextLine - 1;
      file = Includes.numberIn(parts.get(1));
    } else if (directive.startsWith("if")) {
      skipping += skipping > 0 || directive.equals("if 0") ? 1 : 0;
    } else if (directive.startsWith("else") || directive.startsWith("elif")) {
      skipping = skipping == 0 ? 1 : skipping;
    } else if (directive.startsWith("endif")) {
      skipping = Math.max(0, skipping - 1);
    }
  }

  private void moveTo(int end) {
    for (; at < end; at++) {
      line += text.charAt(at) == '\n' ? 1 : 0;
    }
  }

  private int after(String closing, int from) {
    int found = text.indexOf(closing, from);
    return found < 0 ? text.length() : found + closing.length();
  }

  private int endOfLine() {
    int end = text.indexOf('\n', at);
    while (end > 0 && text.charAt(end - 1) == '\\') {
      end = text.indexOf('\n', end + 1);
    }
    return end < 0 ? text.length() : end;
  }

  private int endOfWord() {
    char first = text.charAt(at);
    int end = at + 1;
    if (text.startsWith("R\"", at)) {
      String delimiter = text.substring(at + 2, Math.max(at + 2, after("(", at) - 1));
      return after(")" + delimiter + "\"", at);
    } else if (first == '"' || first == '\'') {
      while (end < text.length() && text.charAt(end) != first && text.charAt(end) != '\n') {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      return Math.min(end + 1, text.length());
    } else if (!Words.isInAName(first)) {
      return end < text.length() && PAIRS.contains(text.substring(at, end + 1)) ? end + 1 : end;
    }
    String alsoInIt = Text.isDigit(first) ? ".'" : "";
    while (end < text.length()
        && (Words.isInAName(text.charAt(end)) || alsoInIt.indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    return end;
  }
}
