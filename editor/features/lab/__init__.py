"""The lab as people meet it: in the terminal, as a report, and as a tab of the editor."""
