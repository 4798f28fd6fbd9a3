package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Python in the tab. It is slow to start, so one test does all that needs it. */
class PythonIT extends LearnerAtTheCheck {
  private static final String FETCHED =
      "performance.getEntriesByType('resource').filter(r => r.name.includes('pyodide/')).length";

  @Test
  void aWholeProgramIsCheckedWithPythonFromTheSitesOwnFolder() {
    assertThat(Path.of("target/webapp/pyodide")).as("The build needs npm for Pyodide").exists();
    show("language=python fit editor", "");
    editor();
    assertThat(browser.json(FETCHED)).isEqualTo("0");
    assertThat(check.text("download")).isEqualTo("The first check downloads Python, up to 14 MB.");

    setCode(Programs.PYTHON_GAME);
    check.click("run");
    assertThat(check.part("progress").isDisplayed()).isTrue();
    assertThat(outcome()).isEqualTo(ALL_PASS);
    assertThat(check.text("convention")).contains("champion(rows)", "None");
    assertThat(check.text("console")).startsWith("Welcome <b>\n");
    assertThat(check.text("download")).isEmpty();

    String fetched = browser.json(FETCHED);
    assertThat(run("def winner(board):\n    return (]")).startsWith("Line 2: SyntaxError");
    assertThat(check.texts(".cm-failing")).containsExactly("    return (]");
    assertThat(check.all(".cm-failing").get(0).getDomAttribute("data-error"))
        .startsWith("SyntaxError");
    assertThat(browser.json(FETCHED)).isEqualTo(fetched).isNotEqualTo("0");
  }

  @Test
  void whereTheSiteHasNoPythonTheJarIsOffered() throws IOException {
    browser.write("alone.js", Files.readString(Path.of("target/webapp/tic-tac-toe-check.js")));
    browser.showPage(
        "",
        "<tic-tac-toe-check language=python></tic-tac-toe-check><script src=alone.js></script>");
    check = browser.widget("tic-tac-toe-check");
    assertThat(run()).startsWith("Python could not be loaded here");
    assertThat(check.part("save-code").isDisplayed()).isTrue();
    assertThat(check.text("command")).endsWith(" main.py");
    assertThat(browser.drainErrors()).allMatch(error -> error.contains("404"));
  }
}
