# Help for those who are behind.
format: dampfross-rules/1
name: Catching up
extends: dampfross
money: {later_bonus: [3]}
payments:
  - {name: Subsidy, when: run-ends, who: poorest, amount: 5}
