package tictactoe.notation.internal.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.Rules;

class InvitationTest {
  private static final String SECRET = "0123456789abcdef".repeat(4);
  private static final String HOST = "a".repeat(64);
  private static final String LINK = "v2-friend-4x4k3-" + SECRET + "-" + HOST;

  @ParameterizedTest
  @ValueSource(strings = {"", ".", ").", "%20"})
  void opensAnInvitationWhateverAChatLeftOnItsEnd(String end) {
    Invitation invitation = Invitation.read(LINK + end);
    assertThat(invitation).isEqualTo(new Invitation(Rules.of(4, 4, 3), SECRET, HOST));
    assertThat(invitation.write()).isEqualTo(LINK);
  }

  @Test
  void opensAnInvitationInCapitals() {
    assertThat(Invitation.read(LINK.toUpperCase(Locale.ROOT)).write()).isEqualTo(LINK);
  }

  @Test
  void anInvitationThatIsCutShortOrHasAnotherLetterIsRefused() {
    for (int length = 0; length < LINK.length(); length++) {
      String cut = LINK.substring(0, length);
      assertThatThrownBy(() -> Invitation.read(cut)).isInstanceOf(Unreadable.class);
    }
    assertThatThrownBy(() -> Invitation.read(LINK.replace('9', 'g'))).hasMessage("damaged");
  }
}
