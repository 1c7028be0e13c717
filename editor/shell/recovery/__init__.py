"""Nothing is lost: recovery files, files changed outside, faults and interrupts."""
