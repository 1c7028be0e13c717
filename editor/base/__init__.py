"""What every part of the editor may use: canvas, window, page, command, worker and widgets."""
