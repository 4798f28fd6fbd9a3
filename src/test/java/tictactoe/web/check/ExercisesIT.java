package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tags in {@code docs/check-element.md}. */
class ExercisesIT extends LearnerAtTheCheck {
  private static final String SOLUTION =
      """
      const char *lines = "012345678036147258048246";
          for (const char *l = lines; *l; l += 3) {
              char mark = board[l[0] - '0'];
              if (mark != ' ' && mark == board[l[1] - '0'] && mark == board[l[2] - '0']) return mark;
          }
          int filled = 0;
          for (int i = 0; i < 9; i++) filled += board[i] != ' ';
          if (filled == 9) return 'T';
      """;

  @Test
  void theFirstIsTheCheckPagesOwn() throws IOException {
    assertThat(Files.readString(Path.of("webapp/check.html"))).contains(tagWith("task=").trim());
  }

  /** Of the 5,478 boards, 4,520 are still open. */
  @ParameterizedTest
  @CsvSource({"c, char is_winner(char *board)", "cpp, char winner(const vector<char>& board)"})
  void anExerciseFailsAsItIsGivenAndPassesOnceItIsDone(String language, String signature)
      throws IOException {
    browser.show(tagWith("language=\"" + language + "\""));
    check = browser.widget("tic-tac-toe-check");
    String starter = code();
    assertThat(starter).contains(signature);
    assertThat(check.text("download")).contains("MB");
    assertThat(run()).isEqualTo("4,520 of 5,478 boards pass");
    assertThat(run(starter.replace("    return ", SOLUTION + "    return "))).isEqualTo(ALL_PASS);

    assertThat(run(starter.replace("    return ", "    return nothing + "))).contains("nothing");
    assertThat(check.texts(".cm-failing")).singleElement().asString().contains("return nothing");
  }

  private static String tagWith(String attribute) throws IOException {
    return Pattern.compile("(?s)(?<=```html\n).*?(?=```)")
        .matcher(Files.readString(Path.of("docs/check-element.md")))
        .results()
        .map(MatchResult::group)
        .filter(tag -> tag.contains(attribute))
        .findFirst()
        .orElseThrow();
  }
}
