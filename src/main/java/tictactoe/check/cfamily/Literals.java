package tictactoe.check.cfamily;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.check.cfamily.Declarations.Variable;
import tictactoe.check.driver.Value;
import tictactoe.internal.Text;

/** The values of a program's literals, enumerators and constants. */
final class Literals {
  private static final String ESCAPE_LETTERS = "0nt";
  private static final List<String> ESCAPED = List.of("", "\n", "\t");

  private final Map<String, Value> named = new HashMap<>();

  Literals(Declarations program) {
    named.put("true", Value.of(true));
    named.put("false", Value.of(false));
    program.enums.forEach(
        (type, constants) -> {
          for (String constant : constants) {
            if (!Words.isOneOf(type, "enum bool")) {
              named.put(constant, new Value.Symbol(type + "." + constant));
            }
          }
        });
    for (Variable variable : program.variables) {
      Value value = variable.declared().isConstant() ? of(variable.value()) : null;
      if (value != null) {
        named.put(variable.declared().name(), value);
      }
    }
  }

  /** The value of a whole expression that is only one, perhaps with a minus, or else null. */
  @Nullable Value of(List<String> words) {
    boolean isOne =
        words.size() == 1
            || (words.size() == 2 && words.get(0).equals("-"))
            || (words.size() == 3 && words.get(1).equals("::"));
    return isOne ? at(words, words.size() - 1) : null;
  }

  /** The value of one word, with a minus sign before it, or else null. */
  @Nullable Value at(List<String> words, int index) {
    String word = words.get(index);
    if (word.length() >= 2 && (word.charAt(0) == '\'' || word.charAt(0) == '"')) {
      return Value.of(unescaped(word.substring(1, word.length() - 1)));
    }
    int number = Text.wholeNumber(word);
    if (number >= 0) {
      return Value.of(isNegated(words, index) ? -number : number);
    }
    return Words.isOneOf(Words.at(words, index - 1), ". ->") ? null : named.get(word);
  }

  static boolean isNegated(List<String> words, int index) {
    String operand = Words.at(words, index - 2);
    boolean subtracts =
        !Words.isOneOf(operand, "return case")
            && (Words.isOneOf(operand, ") ]")
                || (!operand.isEmpty() && Words.isInAName(operand.charAt(0))));
    return Words.at(words, index - 1).equals("-") && !subtracts;
  }

  private static String unescaped(String text) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      boolean isEscaped = text.charAt(i) == '\\' && i + 1 < text.length();
      i += isEscaped ? 1 : 0;
      int letter = isEscaped ? ESCAPE_LETTERS.indexOf(text.charAt(i)) : -1;
      plain.append(letter < 0 ? text.substring(i, i + 1) : ESCAPED.get(letter));
    }
    return plain.toString();
  }
}
