package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.support.BrowserTest;
import tictactoe.support.Download;
import tictactoe.support.Widget;

/** Save buttons, in a frame that may drop their downloads. */
class SaveInAFrameIT extends BrowserTest {
  private static final String SELECTED =
      "(field => field.value.slice(field.selectionStart, field.selectionEnd))"
          + "(arguments[0].shadowRoot.activeElement)";

  @AfterEach
  void onlyTheSandboxIsWarnedOf() {
    assertThat(browser.drainErrors()).allMatch(warning -> warning.contains("sandbox"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"allow-scripts", "allow-scripts allow-same-origin"})
  void aSandboxWithoutDownloadsOffersTheLastFilesText(String sandbox) {
    Widget check = checkInAFrame("sandbox='" + sandbox + "'");
    save(check, "save-boards");
    Download boards = save(check, "save-boards");

    assertThat(check.texts(".unsaved span"))
        .singleElement()
        .asString()
        .contains("blocks downloads", "named boards.txt");
    assertThat((String) browser.run("return " + SELECTED, check.element()))
        .isEqualTo(boards.text())
        .hasLineCount(5478);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "sandbox='allow-scripts allow-same-origin allow-downloads'"})
  void aFrameThatIsSeenToAllowDownloadsOnlySaves(String attributes) {
    Widget check = checkInAFrame(attributes);
    assertThat(save(check, "save-boards").text()).hasLineCount(5478);
    assertThat(check.all(".unsaved")).isEmpty();
  }

  private Widget checkInAFrame(String attributes) {
    browser.write(
        "framed-check.html",
        "<!doctype html><script src=../webapp/tic-tac-toe.js></script><tic-tac-toe-check>");
    browser.showPage(
        "", "<iframe src=framed-check.html width=900 height=900 " + attributes + "></iframe>");
    browser.driver.switchTo().frame(browser.find("iframe"));
    Widget check = browser.widget("tic-tac-toe-check");
    browser.run("arguments[0].open = true", check.part("answers"));
    return check;
  }

  private Download save(Widget check, String button) {
    return browser.download(() -> check.click(button));
  }
}
