package tictactoe.app.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Refusals.assertRefused;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeBlockTest {
  private static final Function<String, List<String>> ATTRIBUTES =
      Map.of(
              "tic-tac-toe", List.of("board", "k", "first", "opponent"),
              "tic-tac-toe-board",
                  List.of(
                      "board",
                      "k",
                      "first",
                      "editable",
                      "caption",
                      "verdict",
                      "numbers",
                      "lines",
                      "arrows"),
              "tic-tac-toe-replay", List.of("game", "move"),
              "tic-tac-toe-check", List.of("marks", "ties", "shape", "language"))
          ::get;

  @Test
  void leadingLinesWithKnownNamesAreSettings() {
    CodeBlock block =
        new CodeBlock("\nview: play\r\nopponent:  best \r\nX..\n.O.\n...\n", ATTRIBUTES);
    assertThat(CodeBlock.tag(block.settings())).isEqualTo("tic-tac-toe");
    assertThat(block.settings().text("opponent")).isEqualTo("best");
    assertThat(block.text()).isEqualTo("X..\n.O.\n...\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Board:\nX..",
        "onclick: run()\nX..",
        "Game 1\nboard:\nX..",
        "X..\nVerdict: tie",
        "X..\nLine: top",
        "Game 3: X wins\nX..",
        "move: 3\nX..",
        "Verdict: X wins\nX..",
        "Board: XO..X.O.."
      })
  void anyOtherLineIsText(String text) {
    CodeBlock block = new CodeBlock(text, ATTRIBUTES);
    assertThat(block.text()).isEqualTo(text);
    assertThat(CodeBlock.tag(block.settings())).isEqualTo("tic-tac-toe-board");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          view: play↵oponent: best↵X.. | oponent  | opponent
          oponnent: best↵view: play    | oponnent | opponent
          view: play↵Opponent: best    | Opponent | opponent
          veiw: play                   | veiw     | view
          frist: O↵X..                 | frist    | first
          Caption: X has a fork↵X..    | Caption  | caption
          X..↵Caption: X has a fork    | Caption  | caption
          X..↵arrow: 0-8               | arrow    | arrows
          X..↵Lines: 0-2 0-6           | Lines    | lines
          X..↵Verdict: false           | Verdict  | verdict
          view: check↵langauge: python | langauge | language
          """)
  void aNearMissNamesTheRightSetting(String block, String typed, String meant) {
    assertRefused(
        () -> new CodeBlock(block.replace('↵', '\n'), ATTRIBUTES),
        "bad-option",
        "“%s”. Did you mean “%s”?".formatted(typed, meant));
  }

  @ParameterizedTest
  @ValueSource(strings = {"mark: str = 'X'", "shape: tuple = (3, 3)", "board: list[str]", "try:"})
  void starterCodeIsText(String code) {
    assertThat(new CodeBlock("view: check\n" + code, ATTRIBUTES).text()).isEqualTo(code);
  }

  @Test
  void aCaptionMayStandUnderTheBoardAndTakeSeveralLines() {
    CodeBlock block = new CodeBlock("X..\n.O.\ncaption: X has\ncaption: a fork", ATTRIBUTES);
    assertThat(block.settings().text("caption")).isEqualTo("X has a fork");
    assertThat(block.text()).isEqualTo("X..\n.O.");
  }

  @ParameterizedTest
  @CsvSource({"numbers, from-1", "lines, 0-2", "verdict, false", "k, 2", "view, play"})
  void anySettingMayStandUnderTheBoard(String name, String value) {
    CodeBlock block = new CodeBlock("X..\n.O.\n" + name + ": " + value, ATTRIBUTES);
    assertThat(block.settings().text(name)).isEqualTo(value);
    assertThat(block.text()).isEqualTo("X..\n.O.");
  }

  @Test
  void aSettingsNameInsideStarterCodeIsCode() {
    String code = "class Game:\n    marks: tuple\n    view: View";
    assertThat(new CodeBlock("view: check\n" + code, ATTRIBUTES).text()).isEqualTo(code);
  }

  @Test
  void aSettingMayComeBeforeItsView() {
    CodeBlock block = new CodeBlock("move: 1\nview: replay\nb2: The centre", ATTRIBUTES);
    assertThat(block.settings().text("move")).isEqualTo("1");
    assertThat(block.text()).isEqualTo("b2: The centre");
  }

  @Test
  void aFirstReleaseSettingOfAnotherViewDoesNotEndTheSettings() {
    CodeBlock block = new CodeBlock("order: rows\nfirst: O\nX..", ATTRIBUTES);
    assertThat(block.settings().text("first")).isEqualTo("O");
  }

  @Test
  void aSettingWithNoValueOrNoLineBreakIsStillOne() {
    CodeBlock block = new CodeBlock("editable:", ATTRIBUTES);
    assertThat(block.settings().flag("editable", false)).isTrue();
    assertThat(block.text()).isEmpty();
  }
}
