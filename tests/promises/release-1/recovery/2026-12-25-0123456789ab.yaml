format: dampfross-map/1
name: Unsaved
terrain: |
  . ^
   ~ .
