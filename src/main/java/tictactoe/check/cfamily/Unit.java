package tictactoe.check.cfamily;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tictactoe.check.cfamily.Declarations.Function;
import tictactoe.check.cfamily.Declarations.Variable;
import tictactoe.check.driver.SourceFile;
import tictactoe.internal.Text;

/** Writes a preprocessed program out again, so that every compiler takes it, and takes it alike. */
final class Unit {
  /** Stands before each name that might clash with one in a header that the program never saw. */
  static final String OWN = "ttt_own_";

  /** The file's name that the compiler gives for the lines after the program's. */
  static final String TABLE = "ttt_table";

  /** A write past the end of a board lands here, and not in the driver. */
  private static final String PADDING = "char ttt_zeros[1 << 14], ttt_ones[1 << 14] = {1};\n";

  private final Declarations program;
  private final Code code;
  private final boolean isCpp;
  private final Set<String> renamed = new HashSet<>();
  private final Map<Integer, String> before = new HashMap<>();
  private final Map<Integer, String> instead = new HashMap<>();

  Unit(Declarations program, List<SourceFile> files, boolean isCpp) {
    this.program = program;
    this.code = program.code;
    this.isCpp = isCpp;
    chooseNames();
    for (Function function : program.functions) {
      int file = code.places.get(function.end()).file();
      String path = file < 0 ? "" : files.get(file).path();
      before.put(function.end(), respell(Returns.atTheEndOf(function, program, path, isCpp)));
      if (function.isMain() && function.signature().before().isEmpty()) {
        before.put(function.start(), "int ");
      }
    }
    for (Function prototype : program.prototypes) {
      dropIfItHasAStandIn(prototype);
    }
    for (Function function : isCpp ? List.<Function>of() : program.functions) {
      declareBeforeItsFirstCall(function);
    }
    for (int i = 0; i < code.words.size(); i++) {
      mend(i);
    }
  }

  /** The names in the program that it does not declare for itself. */
  Set<String> libraryNames() {
    Set<String> names = new HashSet<>();
    for (int i = 0; i < code.words.size(); i++) {
      if (!isAMember(code.words, i)) {
        names.add(code.word(i));
      }
    }
    for (Function function : program.functions) {
      if (function.owner().isEmpty() && !Words.hasRun(code.words, "std :: " + function.name())) {
        names.remove(function.name());
      }
    }
    names.removeAll(renamed);
    names.removeAll(program.classes.keySet());
    names.removeAll(program.enums.keySet());
    names.removeAll(program.aliases.keySet());
    return names;
  }

  /** The program, with a mark for the line that each part came from, and then the table. */
  String text(List<String> table) {
    StringBuilder text = new StringBuilder();
    for (Function function : program.functions) {
      if (function.owner().isEmpty() && Words.isName(function.name())) {
        text.append("#undef " + function.name() + "\n");
      }
    }
    Code.Place last = new Code.Place(Code.NO_FILE, 0, true);
    for (int i = 0; i < code.words.size(); i++) {
      Code.Place place = code.places.get(i);
      if (place.file() != last.file() || place.line() != last.line()) {
        text.append("\n#line " + place.line() + " \"" + Includes.nameOf(place.file()) + "\"\n");
      }
      last = place;
      text.append(place.isSpaced() ? " " : "").append(before.getOrDefault(i, ""));
      text.append(instead.getOrDefault(i, spelling(code.words, i)));
    }
    text.append("\n" + PADDING + "#line 1 \"" + TABLE + "\"\n");
    for (String line : table) {
      text.append(respell(line)).append('\n');
    }
    return text.toString();
  }

  /** A name that is also a member's, or the library's, stays as it is. */
  private void chooseNames() {
    renamed.addAll(program.globalNames);
    if (!isCpp) {
      renamed.addAll(program.aliases.keySet());
      if (program.enums.containsKey("bool")) {
        renamed.add("bool");
      }
    }
    for (Function function : program.functions) {
      if (!isCpp) {
        renamed.add(function.name());
      } else if (!function.owner().isEmpty()) {
        renamed.remove(function.name());
      }
    }
    for (Variable variable : program.variables) {
      if (!variable.owner().isEmpty()) {
        renamed.remove(variable.declared().name());
      }
    }
    for (int i = 0; i < code.words.size(); i++) {
      boolean isAField = isAMember(code.words, i) && !(isCpp && code.word(i + 1).equals("("));
      if (isAField || (code.word(i - 1).equals("::") && code.word(i - 2).equals("std"))) {
        renamed.remove(code.word(i));
      }
    }
    renamed.add("main");
  }

  private static boolean isAMember(List<String> words, int index) {
    String before = Words.at(words, index - 1);
    return before.equals(".") || before.equals("->");
  }

  private String spelling(List<String> words, int index) {
    String word = words.get(index);
    boolean isRenamed = renamed.contains(word) && (!isAMember(words, index) || word.equals("main"));
    return isRenamed ? OWN + word : word;
  }

  private String respell(String generated) {
    Code line = new Code(generated);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < line.words.size(); i++) {
      text.append(line.places.get(i).isSpaced() ? " " : "").append(spelling(line.words, i));
    }
    return text.toString();
  }

  /** As in {@code void system(char *);}, which would contradict the stand-in. */
  private void dropIfItHasAStandIn(Function prototype) {
    if (prototype.owner().isEmpty() && Words.isName(prototype.name())) {
      String name = renamed.contains(prototype.name()) ? OWN + prototype.name() : prototype.name();
      Code.Place place = code.places.get(prototype.start());
      String mark = "\n#line " + place.line() + "\n";
      String type = prototype.signature().before().isEmpty() && prototype.isMain() ? "int " : "";
      before.put(prototype.start(), "\n#ifndef " + name + mark + type);
      instead.put(prototype.end(), ";\n#endif" + mark);
    }
  }

  /** Older compilers of C let a function be called before it is declared. */
  private void declareBeforeItsFirstCall(Function function) {
    int first = code.words.indexOf(function.name());
    for (Function caller : program.functions) {
      if (caller.start() < first && first < caller.end() && caller.end() < function.start()) {
        int open = function.end() - function.body().size() - 1;
        String head = respell(String.join(" ", code.words.subList(function.start(), open)));
        before.put(caller.start(), head + "; " + before.getOrDefault(caller.start(), ""));
      }
    }
  }

  private void mend(int i) {
    String word = code.word(i);
    if (word.startsWith("'") && word.length() == 3 && word.charAt(1) > '~') {
      instead.put(i, "'#'"); // One byte in its author's code page, but several in UTF-8.
    } else if (Text.isDigit(word.charAt(0))) {
      instead.put(i, word.replace("'", ""));
    } else if (Words.isOneOf(word, "read write") && isCalledOnTheConsole(i)) {
      instead.put(i, "ttt_" + word);
    } else if (!isCpp) {
      mendC23(i);
    }
  }

  private boolean isCalledOnTheConsole(int name) {
    return !renamed.contains(code.word(name))
        && !isAMember(code.words, name)
        && code.word(name + 1).equals("(")
        && Words.isOneOf(code.word(name + 2), "0 1 STDIN_FILENO STDOUT_FILENO")
        && Words.splitAtCommas(Words.inside(code.words, name + 1)).size() == 3
        && !isDefined(code.word(name));
  }

  private boolean isDefined(String name) {
    for (Function function : program.functions) {
      if (function.name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** What stand_ins.h cannot do with a macro, for a compiler that is older than C23. */
  private void mendC23(int i) {
    String word = code.word(i);
    if (word.equals("auto") && code.word(i + 2).equals("=")) {
      instead.put(i, "__auto_type");
    } else if (word.equals("case") || (word.equals("default") && code.word(i - 1).equals(";"))) {
      instead.put(i + Words.before(code.words.subList(i, code.words.size()), ":").size(), ":;");
    } else if (word.equals("constexpr")) {
      mendConstant(i);
    }
  }

  /** Only an enumerator can give a global array its size. */
  private void mendConstant(int i) {
    List<String> statement = Words.before(code.words.subList(i, code.words.size()), ";");
    if (Words.isOneOf(code.word(i + 1), "int size_t unsigned") && code.word(i + 3).equals("=")) {
      instead.put(i, "enum");
      instead.put(i + 1, "{");
      instead.put(i + statement.size(), "};");
    }
  }
}
