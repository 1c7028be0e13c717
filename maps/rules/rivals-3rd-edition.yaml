# Mountains cost what they do in the English third edition.
format: dampfross-rules/1
name: Railway Rivals, third edition
extends: dampfross
costs: {slope: 4, mountain: 6}
