/** What a Java program gets in place of its keyboard, screen, clock and files. */
@NullMarked
package tictactoe.cli.jvm.standin;

import org.jspecify.annotations.NullMarked;
