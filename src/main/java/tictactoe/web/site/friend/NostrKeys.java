package tictactoe.web.site.friend;

import tictactoe.app.friend.Keys;
import tictactoe.web.dom.RelayLibrary;

/** Keys from {@code nostr-tools}. */
final class NostrKeys implements Keys {
  @Override
  public String newSecretKey() {
    return RelayLibrary.get().newSecretKey();
  }

  @Override
  public String publicKeyOf(String secretKey) {
    return RelayLibrary.get().publicKeyOf(secretKey);
  }
}
