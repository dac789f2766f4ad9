"""Playing games on several cores, with the same results as on one."""
