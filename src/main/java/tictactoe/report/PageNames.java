package tictactoe.report;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import tictactoe.internal.Text;

/**
 * Gives each student's page a name of its own, which every system allows and no link must encode.
 */
public final class PageNames {
  public static final String GRADEBOOK = "results.csv";
  public static final String INDEX = "index.html";
  private static final int MAX_LENGTH = 60;
  private static final List<String> WINDOWS_DEVICES = List.of("con", "prn", "aux", "nul");

  private final Set<String> taken = new HashSet<>(List.of(INDEX));
  private final Predicate<String> isFree;

  /** Takes whether a file of a name may be written. */
  public PageNames(Predicate<String> isFree) {
    this.isFree = isFree;
  }

  /** Whether this is the start of a page or a gradebook that a report wrote. */
  public static boolean isOfAReport(String start) {
    return start.contains(Html.SIGNATURE) || start.contains("submission,language,result,");
  }

  public String next(String student, String id) {
    String stem = plain(student + " " + id);
    String name = stem + ".html";
    for (int copy = 2; !taken.add(folded(name)) || !isFree.test(name); copy++) {
      name = stem + "-" + copy + ".html";
    }
    return name;
  }

  private static String plain(String text) {
    StringBuilder spaced = new StringBuilder();
    for (int i = 0; i < Math.min(text.length(), MAX_LENGTH); i++) {
      char c = text.charAt(i);
      boolean isAscii = (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
      boolean isLetter = (c >= 0xc0 && c < 0x2000) || (c >= 0x3040 && c < 0xd800);
      spaced.append(isAscii || isLetter ? c : ' ');
    }
    List<String> words = Text.split(spaced.toString(), ' ');
    words.removeIf(String::isEmpty);
    String stem = String.join("-", words);
    String lower = Text.lowerCase(stem);
    boolean isPort = lower.length() == 4 && (lower.startsWith("com") || lower.startsWith("lpt"));
    return stem.isEmpty() || isPort || WINDOWS_DEVICES.contains(lower) ? stem + "_" : stem;
  }

  /** Windows and macOS ignore case, so all letters outside ASCII that may have one count alike. */
  private static String folded(String name) {
    StringBuilder folded = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      folded.append(c < 0x80 || c >= 0x3040 ? c : '?');
    }
    return Text.lowerCase(folded.toString());
  }
}
