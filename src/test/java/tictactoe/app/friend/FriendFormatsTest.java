package tictactoe.app.friend;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.app.saved.Invitations;
import tictactoe.core.Mark;
import tictactoe.notation.internal.link.Invitation;

/** Data that was released must open for ever. Add samples here; never change one. */
class FriendFormatsTest {
  private static final String SECRET = "0123456789abcdef".repeat(4);
  private static final String HOST = "a".repeat(64);
  private static final String GUEST = "b".repeat(64);
  private static final String LINK = "v2-friend-4x4k3-" + SECRET + "-" + HOST;
  private static final String SEAT_KEY = "tic-tac-toe.seat." + LINK;

  private final Device device = new Device(1);

  @Test
  void opensVersion1OfASeatAndOfAMessage() {
    String sent = "v1 " + GUEST + " 2 1 0 v1-4x4k3-O1-bb - -";
    device.storage.put(SEAT_KEY, "v1 " + GUEST + " false\n" + sent + "\n" + sent);
    Table table = device.open(Invitation.read(LINK));
    assertThat(table.mark()).isEqualTo(Mark.O);
    assertThat(table.score()).isEqualTo(new Score(2, 1, 0));
    assertThat(table.seat().get().isDelivered()).isFalse();

    String heard = "v1 " + GUEST + " 2 1 0 v1-4x4k3-O2-bbaa X X";
    table.receive(HOST, heard);
    assertThat(table.score()).isEqualTo(new Score(2, 1, 1));
    assertThat(device.storage)
        .containsEntry(SEAT_KEY, "v1 " + GUEST + " false\n" + heard + "\n" + sent);
  }

  @Test
  void opensVersion1OfTheListOfInvitations() {
    device.storage.put("tic-tac-toe.invitations", "v1\n" + LINK);
    assertThat(Invitations.in(device).get().links()).containsExactly(LINK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "v1", "v2 from the future", "v1 short true\n\n"})
  void anUnreadableSeatIsSetAside(String text) {
    device.storage.put(SEAT_KEY, text);
    assertThat(device.open(Invitation.read(LINK)).seat().foundUnreadable()).isTrue();
    assertThat(device.storage).containsEntry(SEAT_KEY + ".set-aside.1", text);
  }
}
