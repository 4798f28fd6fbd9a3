package tictactoe.check.cfamily;

import java.util.List;

/**
 * A name with its type, such as {@code const char board[3][3]}.
 *
 * @param before the words before the name
 * @param after the words after it, without an initialiser
 */
record Declared(List<String> before, String name, List<String> after) {
  private static final String QUALIFIERS =
      "const constexpr static inline virtual friend extern register volatile _Noreturn & &&";

  static Declared of(List<String> declaration) {
    List<String> words = Words.before(declaration, "= {");
    int name = Words.before(words, "[").size();
    do {
      name--;
    } while (name >= 0 && !Words.isName(words.get(name)));
    if (name < 0) {
      return new Declared(words, "", List.of());
    }
    return new Declared(
        words.subList(0, name), words.get(name), words.subList(name + 1, words.size()));
  }

  /** This declaration without its {@code *}. */
  Declared pointedAt() {
    return new Declared(Words.without(before, "*"), name, after);
  }

  boolean isConstant() {
    return Words.hasAny(before, "const constexpr")
        && !(before.contains("*") && after.contains("["));
  }

  /** Its type as a variable could have it, as far as that stands before the name. */
  String plainType() {
    return String.join(" ", Words.without(before, QUALIFIERS));
  }

  /** The declaration of a variable that can be filled and then passed for this parameter. */
  String asVariable(String variable) {
    if (!Words.at(after, 0).equals("[")) {
      return plainType() + " " + variable + " " + String.join(" ", after);
    }
    List<String> inner = after.subList(Words.closing(after, 0) + 1, after.size());
    return plainType() + " (*" + variable + ") " + String.join(" ", inner);
  }
}
