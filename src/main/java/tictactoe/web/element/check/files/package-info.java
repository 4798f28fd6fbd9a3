/** The files and folders that a reader drops on the check, or chooses. */
@NullMarked
package tictactoe.web.element.check.files;

import org.jspecify.annotations.NullMarked;
