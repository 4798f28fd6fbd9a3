package tictactoe.app.friend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.app.friend.SimulatedRelays.Mode;
import tictactoe.core.Rules;

class FriendSessionTest {
  private static final int HOUR_MS = 3_600_000;

  private final Device device = new Device(1);
  private final Table table = device.host(Rules.CLASSIC);
  private final SimulatedRelays relays = new SimulatedRelays(table.ownKey());

  private FriendSession open(String... addresses) {
    Table reloaded = device.open(table.invitation());
    FriendSession session =
        new FriendSession(reloaded, device, List.of(addresses), relays, relays, () -> {});
    session.reconnect();
    return session;
  }

  @Test
  void aMoveIsOneEventAndNeitherTimeNorAReloadAddsAny() {
    FriendSession session = open("a");
    relays.pass(1000);
    session.play(4);
    relays.pass(HOUR_MS);
    assertThat(relays.at("a").connections).hasSize(1);
    session.close();
    open("a");
    relays.pass(HOUR_MS);
    assertThat(relays.at("a").events).as("the invitation and the move").hasSize(2);
  }

  @Test
  void aRelayThatHasDroppedTheMessageIsGivenItAgain() {
    FriendSession session = open("a");
    session.play(4);
    relays.pass(1000);
    relays.at("a").held = "";
    session.reconnect();
    relays.pass(1000);
    assertThat(relays.at("a").held).contains("X1-bb");
  }

  @ParameterizedTest
  @EnumSource(names = {"DOWN", "REFUSING", "SILENT"})
  void oneGoodRelayIsEnoughAndTheOtherIsAskedLessAndLess(Mode trouble) {
    relays.at("bad").mode = trouble;
    FriendSession session = open("bad", "good");
    session.play(4);
    relays.pass(1000);
    assertThat(FriendSentences.status(session)).hasToString("Your friend’s move");
    relays.pass(HOUR_MS);
    assertThat(session.isCutOff()).isFalse();
    assertThat(relays.at("bad").connections).hasSizeLessThan(70);
    assertThat(relays.at("bad").events).hasSizeLessThan(15);
  }

  @ParameterizedTest
  @EnumSource(names = {"DOWN", "REFUSING", "SILENT"})
  void withNoGoodRelayAMoveWaitsThroughAReloadAndIsSentWhenItCanBe(Mode trouble) {
    relays.at("a").mode = trouble;
    FriendSession session = open("a");
    session.play(4);
    assertThat(session.isWaiting()).as("at once").isFalse();
    relays.pass(500);
    assertThat(FriendSentences.status(session)).hasToString("Waiting to send");
    relays.pass(3000);
    assertThat(session.isCutOff()).isTrue();

    session.close();
    session = open("a");
    relays.pass(1000);
    assertThat(session.isWaiting()).isTrue();
    relays.at("a").mode = Mode.UP;
    relays.pass(20_000);
    assertThat(relays.at("a").held).contains("X1-bb");
    assertThat(session.isWaiting() || session.isCutOff()).isFalse();
  }

  @Test
  void aConnectionThatDiedInSilenceIsFoundOutByAMove() {
    FriendSession session = open("a");
    relays.pass(1000);
    relays.at("a").mode = Mode.SILENT;
    session.play(4);
    relays.pass(1000);
    relays.at("a").mode = Mode.UP;
    relays.pass(6000);
    assertThat(relays.at("a").held).contains("X1-bb");
  }

  @Test
  void aClosedSessionContactsNoOne() {
    relays.at("a").mode = Mode.DOWN;
    FriendSession session = open("a");
    relays.pass(100);
    session.close();
    relays.pass(HOUR_MS);
    assertThat(relays.at("a").connections).hasSize(1);
  }
}
