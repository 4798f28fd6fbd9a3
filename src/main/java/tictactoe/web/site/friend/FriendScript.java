package tictactoe.web.site.friend;

/**
 * The entry point of {@code friend.js}. The game page loads it on demand, after {@code relay.js}.
 */
public final class FriendScript {
  private FriendScript() {}

  public static void main(String[] args) {
    new FriendPage().start();
  }
}
