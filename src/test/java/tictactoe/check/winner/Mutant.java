package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A right function with one token changed. */
record Mutant(String code, String change) {
  private static final Pattern TOKEN =
      Pattern.compile("'[^']*'|\"[^\"]*\"|[=!]==?|&&|\\|\\||\\+\\+|not in|not |\\w+|\\S");

  /** Each keeps a function's types, so that all mutants of one function compile together. */
  private static final List<List<String>> SWAPS =
      List.of(
          List.of("===", "!=="),
          List.of("==", "!="),
          List.of("&&", "||"),
          List.of("and", "or"),
          List.of("true", "false"),
          List.of("True", "False"),
          List.of("a", "b", "c"),
          List.of("+", "-"));

  private static final Map<String, String> SLIPS = Map.of("!", "", "not in", "in");

  /**
   * Every mutant of a right function.
   *
   * @param words the texts and names that may stand for each other
   * @param staysInBounds whether an index may only shrink, as C cannot be trusted beyond an array
   */
  static List<Mutant> allOf(String code, List<String> words, boolean staysInBounds) {
    List<Mutant> mutants = new ArrayList<>();
    for (MatchResult token : TOKEN.matcher(code).results().toList()) {
      int lineStart = code.lastIndexOf('\n', token.start()) + 1;
      String line = code.substring(lineStart, code.indexOf('\n', token.start()));
      boolean declares =
          line.matches(".*(_0\\(.*[{:]|for .*\\bc\\b.* (of|in) .*)") && !line.contains("if ");
      for (String other :
          declares ? List.<String>of() : swapsFor(token.group(), words, staysInBounds)) {
        if (!other.equals(token.group())) {
          String before = code.substring(0, token.start());
          String after = code.substring(token.end());
          String shown =
              before.substring(lineStart)
                  + "«"
                  + other
                  + "»"
                  + after.lines().findFirst().orElse("");
          mutants.add(new Mutant(before + other + after, shown.strip() + " for " + token.group()));
        }
      }
    }
    return mutants;
  }

  /** The mutant that has one piece in place of another. */
  static Mutant of(String code, String piece, String replacement) {
    if (!code.contains(piece)) {
      throw new IllegalArgumentException(piece);
    }
    return new Mutant(code.replace(piece, replacement), "«" + replacement + "» for " + piece);
  }

  private static List<String> swapsFor(String token, List<String> words, boolean staysInBounds) {
    if (token.matches("\\d")) {
      int digit = Integer.parseInt(token);
      return IntStream.of(Math.abs(digit - 1), staysInBounds ? digit : digit + 1)
          .distinct()
          .mapToObj(String::valueOf)
          .toList();
    }
    if (SLIPS.containsKey(token)) {
      return List.of(SLIPS.get(token));
    }
    return words.contains(token)
        ? words
        : SWAPS.stream().filter(swaps -> swaps.contains(token)).findFirst().orElse(List.of());
  }
}
