package tictactoe.app.friend;

/** Makes keys, each 32 bytes in hexadecimal. */
public interface Keys {
  String newSecretKey();

  String publicKeyOf(String secretKey);
}
