package tictactoe.app.check;

import java.util.function.UnaryOperator;
import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Value;
import tictactoe.internal.Sentence;

/** The code that a check starts with when its author gave none: the task, and an empty function. */
public final class Starter {
  private final CheckOptions options;
  private final UnaryOperator<String> wordings;
  private final CellValues marks;
  private final boolean isPlayer;
  private final boolean takesMark;
  private final String name;

  public Starter(CheckOptions options, UnaryOperator<String> wordings) {
    this.options = options;
    this.wordings = wordings;
    marks = options.marks() == null ? CellValues.USUAL : options.marks();
    isPlayer = options.task() == Task.PLAYER;
    takesMark = isPlayer || options.asks() == Question.HAS_WON;
    String function = options.function();
    boolean isNamed = function != null && !function.contains(".");
    name = function != null && isNamed ? function : isPlayer ? "move" : "winner";
  }

  public String in(Language language) {
    if (options.task() == Task.GAME || options.task() == Task.PROGRAM) {
      return GameStarter.in(language, wordings);
    }
    String call = name + (takesMark ? "(board, mark)" : "(board)");
    return switch (language) {
      case JAVASCRIPT -> comments("// ", false) + "function " + call + " {\n  \n}\n";
      case HTML -> "<script>\n" + in(Language.JAVASCRIPT) + "</script>\n";
      case PYTHON ->
          comments("# ", false).replace("null", "None") + "def " + call + ":\n    pass\n";
      case JAVA ->
          comments("// ", true)
              + (isPlayer ? "class Player" : "class Winner")
              + " {\n    static "
              + typedFunction(language).replace("\n", "\n    ")
              + "\n}\n";
      case C, CPP -> headers(language) + comments("// ", true) + typedFunction(language) + "\n";
    };
  }

  private String headers(Language language) {
    if (language == Language.C) {
      return asksYesOrNo() ? "#include <stdbool.h>\n\n" : "";
    }
    return (holdsWords() ? "#include <string>\n" : "") + "#include <vector>\n\n";
  }

  /** It returns something, so that it compiles as it is. */
  private String typedFunction(Language language) {
    String cell = cellType(language);
    String yesOrNo = language == Language.JAVA ? "boolean " : "bool ";
    String result = isPlayer ? "int " : asksYesOrNo() ? yesOrNo : cell;
    String parameters = board(language, cell) + (takesMark ? ", " + cell + "mark" : "");
    String placeholder = isPlayer ? "0" : asksYesOrNo() ? "false" : blank();
    return result + name + "(" + parameters + ") {\n    return " + placeholder + ";\n}";
  }

  private String board(Language language, String cell) {
    boolean inRows = options.shape() == BoardShape.ROWS;
    if (language == Language.JAVA) {
      return cell.trim() + (inRows ? "[][] board" : "[] board");
    }
    if (language == Language.C) {
      String size = options.shape() == BoardShape.FROM_1 ? "[10]" : "[9]";
      return cell + "board" + (inRows ? "[3][3]" : size);
    }
    String row = "std::vector<" + cell.trim() + ">";
    return "const " + (inRows ? "std::vector<" + row + ">" : row) + "& board";
  }

  /** With whatever stands between it and a name. */
  private String cellType(Language language) {
    if (!holdsWords()) {
      return marks.x() instanceof Value.Chars ? "char " : "int ";
    }
    return language == Language.JAVA
        ? "String "
        : language == Language.C ? "const char *" : "std::string ";
  }

  private boolean holdsWords() {
    Value blank = marks.blankAt(0);
    return marks.x() instanceof Value.Chars
        && (marks.x().asText().length() != 1
            || marks.o().asText().length() != 1
            || (blank instanceof Value.Chars && blank.asText().length() != 1));
  }

  private String blank() {
    Value blank = marks.isNumbered() ? Value.of(" ") : marks.blank();
    if (holdsWords()) {
      return Value.of(blank.asText()).shown();
    }
    boolean isChar = marks.x() instanceof Value.Chars && blank instanceof Value.Chars;
    return isChar ? "'" + blank.asText() + "'" : String.valueOf(blank.asInt());
  }

  private String comments(String opener, boolean typed) {
    String cells = Sentence.of(cellsKey(), marks.toValue().shown()).in(wordings);
    return opener + cells + "\n" + opener + wordings.apply(taskKey(typed)) + "\n";
  }

  private String cellsKey() {
    if (options.shape() == BoardShape.ROWS) {
      return "check.cellsInRows";
    }
    return options.shape() == BoardShape.FROM_1 ? "check.cellsFrom1" : "check.cells";
  }

  private String taskKey(boolean typed) {
    if (isPlayer) {
      return "check.playerTask";
    }
    if (asksYesOrNo()) {
      return options.asks() == Question.HAS_WON ? "check.hasWonTask" : "check.anyoneWonTask";
    }
    if (Boolean.FALSE.equals(options.ties())) {
      return typed ? "check.typedWinnerOnlyTask" : "check.winnerOnlyTask";
    }
    if (typed && holdsWords()) {
      return "check.wordsWinnerTask";
    }
    return typed ? "check.typedWinnerTask" : "check.winnerTask";
  }

  private boolean asksYesOrNo() {
    return !isPlayer
        && (options.asks() == Question.HAS_WON || options.asks() == Question.ANYONE_WON);
  }
}
