; Darkens the whole screen. Changes R0, R1 and R2.
__clear:
        XOR R0, R0
        LDI R1, SCREEN
        LDI R2, SCREEN + 8
.row:   ST R0, [R1]
        INC R1
        CMP R1, R2
        JC .row
        RET
