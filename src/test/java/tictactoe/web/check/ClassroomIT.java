package tictactoe.web.check;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.support.ui.WebDriverWait;
import tictactoe.cli.Games;
import tictactoe.submissions.Zip;
import tictactoe.support.Axe;
import tictactoe.support.BrowserTest;
import tictactoe.support.Download;
import tictactoe.support.Widget;

/** A teacher gives a class's download to {@code check.html}. */
class ClassroomIT extends BrowserTest {
  private static final String RIGHT = Games.right("game.js");
  private static final String FAULTY = Games.missingALine("game.js");

  @TempDir Path root;

  @AfterEach
  void letThePageBeLeft() {
    if (asksBeforeLeaving()) {
      browser.download(() -> check().click("save-gradebook"));
    }
  }

  @Test
  void aZipFromMoodleGivesATableAReportOnAClickAndFilesToSave() throws IOException {
    give(
        new Zip()
            .with("Ada_1_assignsubmission_file_/work.zip", new Zip().with("game.js", RIGHT))
            .with("José_2_assignsubmission_file_/año.js", FAULTY.getBytes(UTF_16))
            .with("Kim <b>_3_assignsubmission_file_/Game.java", Games.right("Game.java"))
            .with("Lu_4_assignsubmission_file_/essay.docx", "")
            .with("README.md", ""));
    awaitLong(() -> check().parts("student").size() == 4);
    assertThat(check().texts(".student button")).containsExactly("Ada", "José", "Kim <b>", "Lu");
    assertThat(check().texts(".student [data-result]"))
        .containsExactly("Pass", "Fail", "Not checked", "Not checked");
    assertThat(check().parts("student").get(2).getText()).contains("jar");
    assertThat(check().text("classroom")).contains("1 of 4 passed", "1 × missed-line");

    check().all(".student button").get(1).click();
    assertThat(check().texts(".students-report").get(0))
        .contains("should announce the win", "año.js");
    assertThat(Axe.violations(browser)).isEmpty();

    assertThat(asksBeforeLeaving()).isTrue();
    Download gradebook = browser.download(() -> check().click("save-gradebook"));
    assertThat(gradebook.name()).isEqualTo("results.csv");
    assertThat(gradebook.text())
        .contains(",javascript,fail,missed-line,", ",José,2,game")
        .hasLineCount(5);
    assertThat(asksBeforeLeaving()).isFalse();

    Map<String, String> saved = savePages();
    assertThat(saved)
        .containsOnlyKeys(
            "index.html", "results.csv", "Ada-1.html", "José-2.html", "Kim-b-3.html", "Lu-4.html");
    assertThat(saved.get("results.csv")).isEqualTo("\ufeff" + gradebook.text());
    assertThat(saved.get("José-2.html")).contains("<svg", "To see it").doesNotContain("Ada");
    assertThat(
            browser.json(
                "performance.getEntriesByType('resource')"
                    + ".filter(({name}) => /^http/.test(name) && !name.startsWith(location.origin))"))
        .isEqualTo("[]");
  }

  @Test
  void aFolderFromCanvasGivesARowForEachStudent() throws IOException {
    assumeTrue(browser.isChromium(), "Only its driver can choose a folder");
    Path folder = Files.createDirectory(root.resolve("submissions"));
    String[] halves =
        RIGHT.replace("function hasWon", "exports.hasWon = function").split("(?=function show)");
    Files.writeString(folder.resolve("ada_101_901_rules-1.js"), halves[0]);
    Files.writeString(
        folder.resolve("ada_101_902_main.js"), "console.log(require('./rules').hasWon);");
    Files.writeString(folder.resolve("bob_LATE_102_903_game.js"), FAULTY);
    browser.open("check.html");
    check().all("input[webkitdirectory]").get(0).sendKeys(folder.toString());
    awaitLong(() -> check().parts("student").size() == 2);
    assertThat(browser.download(() -> check().click("save-gradebook")).text())
        .containsPattern(",pass,.*,ada,101,.*,main.js \\| rules.js")
        .containsPattern(",fail,missed-line,.*,bob,102,");
  }

  @Test
  void stopKeepsTheRowsSoFar() throws IOException {
    Zip zip = new Zip().with("a/game.js", RIGHT);
    for (String student : List.of("b", "c", "d", "e")) {
      zip.with(student + "/game.js", "function winner(board) { for (;;); }\nfor (;;);");
    }
    give(zip);
    awaitLong(() -> !check().parts("student").isEmpty());
    check().click("stop");
    assertThat(check().texts(".unfinished").get(0))
        .matches("[1-4] of 5 hand-ins have been checked.");
    assertThat(browser.download(() -> check().click("save-gradebook")).text())
        .contains("class.zip/a,javascript,pass")
        .doesNotContain("class.zip/e,");
  }

  @Test
  void aSecondClassReplacesUnsavedResultsOnlyIfTheTeacherAgrees() throws IOException {
    give(new Zip().with("ada/notes.docx", "").with("bob/game.js", "let board;"));
    awaitLong(() -> check().parts("student").size() == 2);
    browser.run("window.confirm = (question) => { window.asked = question; return false; }");
    Zip other = new Zip().with("cy/game.js", "").with("di/game.js", "").with("ed/game.js", "");
    Path file = Files.write(root.resolve("other.zip"), other.bytes());
    check().all("input[multiple]").get(0).sendKeys(file.toString());
    browser.await(() -> browser.json("window.asked ?? ''").contains("not saved"));
    assertThat(check().texts(".student button")).containsExactly("ada", "bob");
  }

  @Test
  void aZipWithAPathThatLeavesItIsRefused() throws IOException {
    give(new Zip().with("a.js", RIGHT).with("../b.js", RIGHT));
    browser.await(
        () -> check().text("error").contains("class.zip: refused, because the path ../b.js"));
    assertThat(check().parts("student")).isEmpty();
  }

  private Widget check() {
    return browser.widget("tic-tac-toe-check");
  }

  private void give(Zip zip) throws IOException {
    Path file = Files.write(root.resolve("class.zip"), zip.bytes());
    browser.open("check.html");
    check().all("input[multiple]").get(0).sendKeys(file.toString());
  }

  private void awaitLong(BooleanSupplier condition) {
    new WebDriverWait(browser.driver, Duration.ofMinutes(3), Duration.ofMillis(200))
        .until(ignored -> condition.getAsBoolean());
  }

  /** A driver dismisses the real question unseen. */
  private boolean asksBeforeLeaving() {
    return (Boolean)
        browser.run("return !dispatchEvent(new Event('beforeunload', {cancelable: true}))");
  }

  private Map<String, String> savePages() throws IOException {
    browser.run("window.offered = null");
    check().click("save-pages");
    browser.await(() -> browser.json("window.offered?.download ?? ''"), "'results.zip'");
    List<?> numbers =
        (List<?>)
            browser.run(
                "return fetch(offered.href).then(r => r.arrayBuffer()).then(b => [...new Uint8Array(b)])");
    byte[] bytes = new byte[numbers.size()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = ((Number) numbers.get(i)).byteValue();
    }
    Map<String, String> files = new HashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return files;
  }
}
