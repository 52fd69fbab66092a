.macro load r, value
        LDI r, value * 2
.endm
.macro load_both value
        load R0, value
        load R7, 0
.endm
.macro spin
again:  JMP again
.endm
        load_both 200
        load R0
        spin
        spin
