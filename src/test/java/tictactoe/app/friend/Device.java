package tictactoe.app.friend;

import java.util.HashMap;
import java.util.Map;
import tictactoe.app.saved.Store;
import tictactoe.core.Rules;
import tictactoe.notation.internal.link.Invitation;

/** One browser's storage and keys. A public key here is just its secret key backwards. */
final class Device implements Store, Keys {
  final Map<String, String> storage = new HashMap<>();
  boolean storageIsFull;
  private final int number;
  private int keysMade;

  Device(int number) {
    this.number = number;
  }

  Table host(Rules rules) {
    return Table.host(rules, this, this);
  }

  Table open(Invitation invitation) {
    return Table.open(invitation, this, this);
  }

  @Override
  public String get(String key) {
    return storage.get(key);
  }

  @Override
  public boolean put(String key, String text) {
    if (!storageIsFull) {
      storage.put(key, text);
    }
    return !storageIsFull;
  }

  @Override
  public String newSecretKey() {
    return "%032x%032x".formatted(number, ++keysMade);
  }

  @Override
  public String publicKeyOf(String secretKey) {
    return new StringBuilder(secretKey).reverse().toString();
  }
}
