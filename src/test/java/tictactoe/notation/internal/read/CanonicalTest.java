package tictactoe.notation.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The short cut is taken. Its results alone cannot show that, since the long way gives them too.
 */
class CanonicalTest {
  @ParameterizedTest
  @ValueSource(strings = {"XO./.X./O..", "XO/.X", "X./.O/..", "X..O/.X.O"})
  void readsCanonicalText(String text) {
    assertThat(Canonical.read(text)).hasToString(text);
  }

  @Test
  void readsNineCells() {
    assertThat(Canonical.read("XO  X O..")).hasToString("XO./.X./O..");
    assertThat(Canonical.read(List.of("X", "O", " ", " ", "X", " ", "O", ".", ".")))
        .hasToString("XO./.X./O..");
  }

  @ParameterizedTest
  @ValueSource(strings = {"xo./.x./o..", "XO./.X/O..", "X/O", "/XO..X.O.", "XO.X"})
  void leavesAnyOtherTextToTheLongWay(String text) {
    assertThat(Canonical.read(text)).isNull();
  }
}
