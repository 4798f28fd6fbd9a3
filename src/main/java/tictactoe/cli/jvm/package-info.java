/** Java for the command: compiles a program, rewrites its classes, and starts its driver. */
@NullMarked
package tictactoe.cli.jvm;

import org.jspecify.annotations.NullMarked;
