package tictactoe.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "=1+1|'=1+1",
        "@SUM(A1)|'@SUM(A1)",
        "`\t-2`|' -2",
        "+a,b|\"'+a,b\"",
        "a;=1|\"a;'=1\"",
        "`say \"hi\"\nnow`|\"say \"\"hi\"\" now\"",
        "`\u001b[2J`|` [2J`"
      })
  void textFromASubmissionStaysTextInASpreadsheet(String text, String field) {
    assertThat(Csv.field(text)).isEqualTo(field);
  }
}
