package tictactoe.check.cfamily;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A type, as far as the checker cares.
 *
 * @param name {@code text}, {@code number}, {@code boolean}, or the name of an enum or a class
 * @param dimensions how many arrays, pointers and vectors are around it
 */
record Type(Kind kind, String name, int dimensions) {
  static final Type NUMBER = new Type(Kind.PLAIN, "number", 0);

  private static final String INTEGERS =
      "int short long unsigned size_t int8_t uint8_t int16_t uint16_t int32_t uint32_t BOOL";

  enum Kind {
    PLAIN,
    CLASS,
    PAIR,
    VOID,
    UNKNOWN
  }

  boolean isAnEnum() {
    return kind == Kind.PLAIN && dimensions == 0 && !Words.isOneOf(name, "text number boolean");
  }

  static Type of(Declared declared, Declarations program) {
    return of(declared, declared.name(), program, program.aliases);
  }

  private static Type of(
      Declared declared, String variable, Declarations program, Map<String, Declared> aliases) {
    List<String> words = declared.before();
    int brackets = Words.count(declared.after(), "[");
    int dimensions = brackets + Words.count(words, "* vector array");
    for (int i = words.indexOf("=") + 1; i < words.size(); i++) {
      String word = words.get(i);
      if (Words.at(words, i + 1).equals("::") || Words.isOneOf(word, "vector array")) {
        continue;
      }
      if (word.equals("bool") || word.equals("_Bool")) {
        return new Type(Kind.PLAIN, "boolean", dimensions);
      } else if (word.equals("char")) {
        boolean holdsStrings =
            brackets > 0
                && Words.at(words, words.size() - 1).equals("*")
                && !words.contains("(")
                && program.indexes(variable) == brackets;
        return new Type(Kind.PLAIN, "text", holdsStrings ? brackets : dimensions);
      } else if (word.equals("string") && !aliases.containsKey(word)) {
        // A std::string whose characters are indexed is a row or a board, and not one mark.
        boolean isList = program.indexes(variable) > dimensions;
        return new Type(Kind.PLAIN, "text", isList ? dimensions + 1 : dimensions);
      } else if (Words.isOneOf(word, INTEGERS) && !words.contains("char")) {
        return new Type(Kind.PLAIN, "number", dimensions);
      } else if (word.equals("void")) {
        return new Type(Kind.VOID, word, dimensions);
      } else if (word.equals("pair") || word.equals("tuple")) {
        return new Type(Kind.PAIR, word, dimensions);
      } else if (program.enums.containsKey(word) && !Words.isName(Words.at(words, i + 1))) {
        return new Type(Kind.PLAIN, word.equals("enum") ? "number" : word, dimensions);
      } else if (program.classes.containsKey(word)) {
        return new Type(Kind.CLASS, word, dimensions);
      } else if (aliases.containsKey(word)) {
        Map<String, Declared> others = new HashMap<>(aliases); // typedef struct Cell Cell;
        Type meant = of(Objects.requireNonNull(others.remove(word)), variable, program, others);
        return new Type(meant.kind, meant.name, meant.dimensions + dimensions);
      } else if (Words.at(words, i + 1).equals("<")) {
        break; // a map, a set or another container that cannot be indexed in order
      }
    }
    return new Type(Kind.UNKNOWN, "", dimensions);
  }

  /** Whether it is a plain value, or a list or rows of them. */
  boolean isListed() {
    return kind == Kind.PLAIN && dimensions <= 2;
  }

  Type withDimensions(int count) {
    return new Type(kind, name, count);
  }

  /** Its name in a listing. */
  String listed() {
    return name + "[]".repeat(dimensions);
  }
}
