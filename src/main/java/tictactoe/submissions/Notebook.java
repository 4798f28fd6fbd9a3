package tictactoe.submissions;

import java.util.List;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;
import tictactoe.core.InputException;
import tictactoe.internal.Text;

/** A Jupyter notebook of format 4, as the script that Run All would run. */
final class Notebook {
  /** The cell magics whose cell is still Python. */
  private static final String PYTHON_CELLS = "%%time %%capture %%writefile %%file";

  private Notebook() {}

  /** Its code cells in order, with nothing between them. */
  static String script(String json) {
    Value notebook = parse(json);
    String language = notebook.get("metadata").get("kernelspec").get("language").asText();
    if (notebook.get("cells").isNothing()
        || !(language.isEmpty() || Text.lowerCase(language).startsWith("python"))) {
      throw InputException.badOption("unread.notebook");
    }
    StringBuilder script = new StringBuilder();
    for (Value cell : notebook.get("cells").asList()) {
      String kind = cell.get("cell_type").asText();
      if (!Paths.isOneOf(kind, "code markdown raw") || cell.get("source").isNothing()) {
        throw InputException.badOption("unread.notebook");
      } else if (kind.equals("code")) {
        Value source = cell.get("source");
        String code = source.asText() + String.join("", source.asListOf(Value::asText));
        appendCell(Text.split(code.replace("\r\n", "\n"), '\n'), script);
      }
    }
    return script.toString();
  }

  private static Value parse(String json) {
    try {
      return Json.read(json);
    } catch (IllegalArgumentException notJson) {
      return Value.NOTHING;
    }
  }

  /** What only Jupyter understands does nothing, and keeps its line. */
  private static void appendCell(List<String> lines, StringBuilder script) {
    String magic = Text.split(lines.get(0), ' ').get(0);
    boolean isPython = !magic.startsWith("%%") || Paths.isOneOf(magic, PYTHON_CELLS);
    for (String line : lines) {
      String code = line.trim();
      if (isPython && !isForJupyter(code)) {
        script.append(line);
      } else if (isPython) {
        script.append(line, 0, line.indexOf(code)).append("pass");
      }
      script.append('\n');
    }
  }

  private static boolean isForJupyter(String code) {
    boolean isMagicOrShell = code.startsWith("%") || code.startsWith("!");
    char next = code.length() > 1 ? code.charAt(1) : ' ';
    return (isMagicOrShell && (next == '%' || (next >= 'a' && next <= 'z')))
        || code.startsWith("! ")
        || code.startsWith("pip install ");
  }
}
