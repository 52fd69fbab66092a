; Lights the pixel x = R0, y = R1, both modulo 8. Changes R0, R1 and R2.
; This is the course's routine, whose published figures depend on it: 20 bytes, 12 + 5x cycles.
__plot: LDI R2, 7
        AND R0, R2
        AND R1, R2
        LDI R2, SCREEN
        ADD R1, R2          ; R1 = the address of the row
        LDI R2, 0x80        ; R2 = the mask of column 0, to be moved right x times
.shift: OR R0, R0
        JZ .light
        SHR R2
        DEC R0
        JMP .shift
.light: LD R0, [R1]
        OR R0, R2
        ST R0, [R1]
        RET
