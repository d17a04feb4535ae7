"""The figures of a report, worked out once for every way of showing them."""
