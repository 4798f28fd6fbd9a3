/** Games with a friend on another device: the protocol, the saved seat and the relays. No DOM. */
@NullMarked
package tictactoe.app.friend;

import org.jspecify.annotations.NullMarked;
