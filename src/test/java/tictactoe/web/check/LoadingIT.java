package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How {@code tic-tac-toe.js} brings in {@code tic-tac-toe-check.js}. */
class LoadingIT extends LearnerAtTheCheck {
  private static final String TAG =
      "<tic-tac-toe-check>const winner = () => 'X'</tic-tac-toe-check>";
  private static final String LIBRARY = "<script src=../webapp/tic-tac-toe.js></script>";
  private static final String CHECKER = "<script src=../webapp/tic-tac-toe-check.js></script>";
  private static final String COPIES =
      "[...document.scripts].filter(script => script.src.includes('-check.js')).length";

  @Test
  void aPageFetchesTheCheckerOnceItHasACheckEvenInAShadowRoot() {
    browser.show("<tic-tac-toe></tic-tac-toe><div></div>");
    browser.run(
        "window.detached = document.createElement('tic-tac-toe-check'); detached.fit = true");
    assertThat(browser.json("[" + COPIES + ", TicTacToe.boards().length]")).isEqualTo("[0,5478]");
    browser.run(
        "document.querySelector('div').attachShadow({mode: 'open'}).innerHTML = arguments[0]",
        TAG + TAG);
    String buttons =
        "[...document.querySelector('div').shadowRoot.children]"
            + ".map(check => check.shadowRoot.querySelector('[part~=run]')?.textContent)";
    browser.await(() -> browser.json(buttons), "['Check my code','Check my code']");
    assertThat(browser.json(COPIES)).isEqualTo("1");
    assertThat(browser.json("[detached.fit, typeof TicTacToe.checkWinner]"))
        .isEqualTo("[true,'function']");
  }

  @Test
  void whatAScriptSetsBeforeTheCheckerArrivesIsKeptAndBeatsASavedChoice() {
    browser.run("localStorage['tic-tac-toe.code.a.language'] = 'v1\\nc'");
    browser.showPage(
        "",
        """
        <tic-tac-toe-check choose=language save=a></tic-tac-toe-check>
        <script>const it = document.querySelector('tic-tac-toe-check'); it.ties = false;</script>
        %s<script>
          Object.assign(it, {code: 'pass', language: 'python', marks: [1, 2, 0]});
          window.early = [it.code, it.language, it.marks, it.ties, it.editor];
        </script>
        """
            .formatted(LIBRARY));
    check = browser.widget("tic-tac-toe-check");
    assertThat(check.eval("[it.code, it.language, it.marks, it.ties, it.editor]"))
        .isEqualTo(browser.json("early"))
        .isEqualTo("['pass','python','[1,2,0]',false,false]");
    assertThat(picked("source-language")).isEqualTo("Python");
  }

  @ParameterizedTest
  @ValueSource(strings = {LIBRARY + CHECKER, CHECKER + LIBRARY})
  void eitherScriptMayComeFirstAndBothSpeakAnAddedLanguage(String scripts) {
    browser.showPage(
        scripts + "<script src=../webapp/lang/es.js></script>",
        "<div lang=es><pre class=tictactoe>view: check\nlanguage: java</pre></div>");
    check = browser.widget("tic-tac-toe-check");
    assertThat(check.text("save-code")).isEqualTo("Guardar mi código");
    assertThat(browser.json("[" + COPIES + ", TicTacToe.checkWinner(() => 'X').total]"))
        .isEqualTo("[1,5478]");
    assertThat(browser.json("TicTacToe.judge('XXX/OO./...').result")).isEqualTo("'X'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "; require-trusted-types-for 'script'"})
  void underAStrictPolicyTheCheckerAndTheEditorGetTheFirstScriptsNonce(String trustedTypes) {
    browser.showPage(
        "<meta http-equiv=Content-Security-Policy content=\"script-src 'nonce-abc'"
            + trustedTypes
            + "\">",
        TAG.replace("check>const", "check editor>const")
            + "<script nonce=abc src=../webapp/tic-tac-toe.js></script>");
    check = browser.widget("tic-tac-toe-check");
    assertThat(editor().getText()).startsWith("const winner");
  }

  @Test
  void theModuleFetchesNothing() {
    browser.showPage("", TAG + "<script type=module src=../webapp/tic-tac-toe.mjs></script>");
    check = browser.widget("tic-tac-toe-check");
    assertThat(check.part("run").isDisplayed()).isTrue();
    assertThat(browser.json(COPIES)).isEqualTo("0");
  }

  @Test
  void fromAFolderItSaysWhatIsMissingAndWorksOnceThatIsCopied(@TempDir Path folder)
      throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("page.html"),
            "<!doctype html><meta charset=utf-8>" + TAG + "<script src=tic-tac-toe.js></script>");
    copyFromTheSite("tic-tac-toe.js", folder);
    browser.load(page.toUri().toString());
    check = browser.widget("tic-tac-toe-check");
    assertThat(check.part("error").getText()).contains("tic-tac-toe-check.js beside");
    assertThat(browser.drainErrors()).allMatch(error -> error.contains("tic-tac-toe-check.js"));

    copyFromTheSite("tic-tac-toe-check.js", folder);
    check.eval("void document.body.append(it)");
    browser.await(() -> !check.parts("run").isEmpty());
    assertThat(run()).isEqualTo("626 of 5,478 boards pass");
  }

  @Test
  void aPageIsPlayedOnceItsScriptIsBesideTheChecker(@TempDir Path folder) throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("page.html"),
            "<!doctype html><meta charset=utf-8><tic-tac-toe-check task=game language=html></tic-tac-toe-check><script src=tic-tac-toe.js></script>");
    copyFromTheSite("tic-tac-toe.js", folder);
    copyFromTheSite("tic-tac-toe-check.js", folder);
    browser.load(page.toUri().toString());
    check = browser.widget("tic-tac-toe-check");
    String game = Programs.pageWith(Programs.PAGE_SCRIPT);
    run(game);
    assertThat(check.part("error").getText() + check.part("report").getText())
        .contains("It needs tic-tac-toe-page.js");
    assertThat(browser.drainErrors()).allMatch(error -> error.contains("tic-tac-toe-page.js"));

    copyFromTheSite("tic-tac-toe-page.js", folder);
    assertThat(run(game)).endsWith("games are played rightly");
  }

  private static void copyFromTheSite(String name, Path folder) throws IOException {
    Files.copy(Path.of("target/webapp", name), folder.resolve(name));
  }
}
