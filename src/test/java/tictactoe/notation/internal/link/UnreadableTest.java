package tictactoe.notation.internal.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** The fields that stored formats share. */
class UnreadableTest {
  @Test
  void aVersionIsFromOneToTheLatest() {
    assertThat(Unreadable.version("v2", 2)).isEqualTo(2);
    assertThatThrownBy(() -> Unreadable.version("v0", 2)).hasMessage("damaged");
    assertThatThrownBy(() -> Unreadable.version("v3", 2)).hasMessage("newer");
  }

  @Test
  void aFlagIsTrueOrFalse() {
    assertThat(Unreadable.flag("true")).isTrue();
    assertThat(Unreadable.flag("false")).isFalse();
    assertThatThrownBy(() -> Unreadable.flag("yes")).hasMessage("damaged");
  }
}
