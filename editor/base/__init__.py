"""What every part of the editor may use: canvas, page, command, worker, dialogs and icons."""
