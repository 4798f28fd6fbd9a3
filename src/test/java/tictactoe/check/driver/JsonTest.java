package tictactoe.check.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  @ParameterizedTest
  @CsvSource({"1,1", "1.0,1", "-1.00,-1", "-0,0", "-0.0,0", "999999999,999999999"})
  void aWholeNumberIsTheSameInEveryType(String json, int number) {
    assertThat(Json.read(json)).isEqualTo(Value.of(number));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.5", "-4.05", "1e+21", "1.0E-7", "9007199254740991"})
  void anyOtherNumberIsPassedOnAsItWasWritten(String number) {
    Value list = Json.read("[" + number + " , 1]");

    assertThat(list.asList()).containsExactly(new Value.Decimal(number), Value.of(1));
    assertThat(Json.write(list)).isEqualTo("[" + number + ",1]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-", "+1", "1.", ".5", "1e", "1-2", "1 .5", "- 1", "NaN"})
  void aBrokenNumberIsRefused(String json) {
    assertThatIllegalArgumentException().isThrownBy(() -> Json.read(json));
  }
}
