package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The editor, the languages, and keeping the code. */
class WritingCodeIT extends LearnerAtTheCheck {
  @Test
  void theEditorColoursIndentsNumbersAndLetsTheKeyboardGo() {
    show("editor fit", "");
    editor().click();
    browser.press(
        "function winner(b) {", Keys.ENTER, "return 1", Keys.ENTER, "}", Keys.ENTER, Keys.TAB);
    assertThat(code()).isEqualTo("function winner(b) {\n  return 1\n}\n  ");
    assertThat(check.texts(".cm-lineNumbers .cm-gutterElement")).endsWith("1", "2", "3", "4");
    assertThat(check.all(".tok-keyword").get(0).getCssValue("color"))
        .isNotEqualTo(editor().getCssValue("color"));
    browser.press(Keys.ESCAPE, Keys.TAB);
    assertThat(browser.focused()).isEqualTo("Check my code");
    browser.emulateScreen(320, 568);
    assertThat(editor().getCssValue("font-size")).isEqualTo("16px");
  }

  @Test
  void theRestOfAWrappedLineStandsFurtherInThanItsStart() {
    browser.emulateScreen(320, 568);
    show("editor", "");
    editor();
    setCode(" ".repeat(16) + "return " + "first + ".repeat(8) + "last;");
    String starts =
        """
        (() => {
          const tokens = document.createRange();
          tokens.selectNodeContents(it.shadowRoot.querySelector('.cm-line'));
          const keyword = it.shadowRoot.querySelector('.tok-keyword').getBoundingClientRect();
          const wrapped = [...tokens.getClientRects()].filter((box) => box.top >= keyword.bottom);
          return wrapped.length > 0 && wrapped.every((box) => box.left > keyword.left);
        })()
        """;
    assertThat(check.eval(starts)).isEqualTo("true");
  }

  @Test
  void anEmptyEditorIsToldThatItHasNoCode() {
    show("editor fit", "");
    assertThat(run(" \n")).isEqualTo("There is no code to check yet.");
  }

  @Test
  void withoutItsAttributesTheCheckLoadsAndStoresNothing() {
    show("", "");
    check.part("source").sendKeys("// mine");
    assertThat(code()).endsWith("// mine");
    assertThat(browser.json("[localStorage.length, document.scripts.length]")).isEqualTo("[0,3]");
  }

  @Test
  void theModuleFindsTheEditorEvenUnderAStrictPolicyAndItSurvivesAMove() {
    browser.showPage(
        "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; script-src 'self'; img-src 'self'\">",
        "<tic-tac-toe-check editor>let a;</tic-tac-toe-check>"
            + "<script type=module src='../webapp/tic-tac-toe.mjs'></script>");
    check = browser.widget("tic-tac-toe-check");
    editor();
    check.eval("void document.body.append(it)");
    assertThat(editor().getCssValue("white-space")).isEqualTo("break-spaces");
    assertThat(check.part("source").getDomProperty("value")).isEqualTo("let a;");
    check.eval("it.editor = false");
    assertThat(check.part("source").getDomProperty("value")).isEqualTo("let a;");
  }

  @Test
  void eachLanguagesCodeSurvivesAReloadAndAnotherLesson() {
    open("learn/check.html");
    String starter = code();
    editor().sendKeys("// mine");
    String mine = code();
    pick("source-language", "Python");
    assertThat(code()).contains("def winner(board: list[str]) -> str:\n    lines");
    setCode("pass");
    open("learn/minimax.html");
    assertThat(code()).contains("def move(", "def winner(");
    open("learn/check.html");
    assertThat(code()).isEqualTo("pass");
    pick("source-language", "JavaScript");
    assertThat(code()).isEqualTo(mine).contains("// mine");

    check.click("start-over");
    reload();
    assertThat(code()).isEqualTo(starter);
    assertThat(check.text("start-over")).isEqualTo("Bring my code back");
    check.click("start-over");
    reload();
    assertThat(code()).isEqualTo(mine);
  }

  @Test
  void aPastedProgramBringsItsLanguageAndLosesNoDraft() {
    open("check.html");
    setCode("let mine;");
    paste(Programs.PYTHON_GAME);
    reload();
    assertThat(check.eval("it.language")).isEqualTo("'python'");
    assertThat(code()).isEqualTo(Programs.PYTHON_GAME);
    pick("source-language", "JavaScript");
    assertThat(code()).isEqualTo("let mine;");
  }

  @Test
  void aPasteInAnotherLanguageNeverCostsThatLanguagesProgram() {
    open("check.html");
    browser.run("localStorage['tic-tac-toe.code.check.python'] = 'v1\\nmine = 1'");
    paste("def winner(board):");
    assertThat(check.eval("[it.language, it.code]")).isEqualTo("[null,'def winner(board):']");

    setCode("let a;");
    copy(Programs.PYTHON_GAME);
    editor().sendKeys(Keys.END);
    shortcut("v");
    assertThat(code()).contains("let a;", "def champion");
    assertThat(browser.json("localStorage['tic-tac-toe.code.check.python']")).endsWith("mine = 1'");

    paste(Programs.PYTHON_GAME);
    reload();
    assertThat(code()).isEqualTo(Programs.PYTHON_GAME);
    check.click("start-over");
    assertThat(code()).isEqualTo("mine = 1");
  }

  @Test
  void aChoiceOfTaskSurvivesAReloadAndBringsItsStarter() {
    show("choose=task save=a", "");
    pick("task", "The whole game");
    reload();
    assertThat(check.eval("it.task")).isEqualTo("'game'");
    assertThat(code()).contains("prompt(");
  }

  @Test
  void aPagesScriptIsColouredAsJavaScript() {
    show("editor language=html", "");
    editor();
    setCode("<p>if</p>\n<script>\nif (a < b) return;\n</script>\n<p>else</p>");
    browser.await(() -> check.texts(".tok-keyword"), List.of("if", "return"));
  }

  @Test
  void aDroppedProgramIsReadByItsByteOrderMark() {
    show("choose=language", "");
    drop(
        "new File([Uint16Array.from('\\ufeffdef año(b):\\r\\n  pass', c => c.charCodeAt())],"
            + " 'Game.PY')");
    browser.await(this::code, "def año(b):\n  pass");
    assertThat(picked("source-language")).isEqualTo("Python");
  }

  @Test
  void aScriptMaySetTheCodeBeforeTheLanguage() {
    show("", "");
    assertThat(check.eval("it.code = 'pass', it.language = 'python', it.code")).isEqualTo("'pass'");
  }

  @Test
  void anOldTabCatchesUpBeforeItIsTypedIn() {
    show("save=a", "let old;");
    browser.run("localStorage['tic-tac-toe.code.a.javascript'] = 'v1\\nlet newer;'");
    check.click("source");
    assertThat(code()).isEqualTo("let newer;");
  }

  @Test
  void codeThatCannotBeKeptSaysSo() {
    show("save=a", "");
    setCode("x".repeat(200_001));
    assertThat(check.text("notice")).contains("200,000");
    assertThat(run()).contains("200,000");
    browser.run("Storage.prototype.setItem = () => { throw new Error('full'); }");
    setCode("let a;");
    assertThat(check.text("notice")).contains("not keeping your code");
  }
}
