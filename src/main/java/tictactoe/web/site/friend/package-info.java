/** The game page's second script, for a game with a friend on another device. */
@NullMarked
package tictactoe.web.site.friend;

import org.jspecify.annotations.NullMarked;
