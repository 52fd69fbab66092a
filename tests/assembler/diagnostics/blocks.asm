.endif
.endm
.macro add a, b
.endm
.macro swap a b
.endm
.if 1 == 1
.else
.else
.endif
.if 1
