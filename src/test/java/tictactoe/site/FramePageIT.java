package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

/** {@code embed.html}. */
class FramePageIT extends BrowserTest {
  @Test
  void aFrameFitsAndReportsItsHeight() {
    browser.showPage(
        "<script>var heard = {}; onmessage = ({data}) => heard[data.type ?? data.subject] = data.height</script>",
        "<iframe title=Game width=320 height=320 src='../webapp/embed.html#view=play&board=X../.O./...'></iframe>");
    browser.await(
        () ->
            browser.json(
                "heard['lti.frameResize'] > 320 && heard['lti.frameResize'] === heard['tic-tac-toe-resize']"),
        "true");
    browser.driver.switchTo().frame(0);
    Widget game = browser.widget("tic-tac-toe");
    game.click(8);
    assertThat(game.board()).isEqualTo("X../.O./..X");
    browser.await(
        () -> browser.json("document.documentElement.scrollHeight <= innerHeight"), "true");
  }

  @Test
  void aLinkSetsOnlyKnownNamesAndRunsNoCode() {
    browser.open(
        "embed.html#view=check&onclick=alert(1)&style=display:none&board=function%20winner()%7B%7D");
    Widget check = browser.widget("tic-tac-toe-check");
    assertThat(check.eval("it.getAttributeNames()")).isEqualTo("[]");
    assertThat(check.part("source").getDomProperty("value")).isEqualTo("function winner(){}");
    assertThat(check.all("iframe")).isEmpty();
    browser.open("embed.html#view=%3Cimg%3E");
    assertThat(browser.find("#main").getText()).contains("view must be", "<img>");
  }

  @Test
  void aMisspeltNameIsShown() {
    browser.open("embed.html#view=play&oponent=best");
    assertThat(browser.find("#main").getText()).contains("Did you mean “opponent”?");
  }

  @Test
  void aThemeOverridesTheReaders() {
    String background = "getComputedStyle(document.documentElement).backgroundColor";
    browser.emulateMedia("prefers-color-scheme", "light");
    browser.open("embed.html");
    String light = browser.json(background);
    browser.open("embed.html#theme=dark");
    String dark = browser.json(background);
    assertThat(dark).isNotEqualTo(light);
    browser.emulateMedia("prefers-color-scheme", "dark");
    browser.open("embed.html#theme=light");
    assertThat(browser.json(background)).isEqualTo(light);
    browser.open("embed.html#theme=blue");
    assertThat(browser.find("#main").getText()).contains("theme must be one of light, dark");
  }
}
