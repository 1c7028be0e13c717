"""Nothing is lost: recovery files, files changed outside, and unexpected faults."""
