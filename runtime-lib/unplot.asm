; Darkens the pixel x = R0, y = R1, both modulo 8. Changes every register.
__unplot:
        LDI R2, -8
        OR R0, R2           ; R0 = x % 8 - 8, which counts up to 0
        OR R1, R2
        ADD R1, R2          ; R1 = y % 8 - 16 = SCREEN + y % 8
        LDI R3, 1           ; the mask of column 7
.shift: MOV R2, R3          ; R2 stays one shift behind, so it is moved left 7 - x times
        SHL R3
        INC R0
        JNZ .shift
        LD R0, [R1]
        OR R0, R2           ; set the bit, so that flipping it clears it
        XOR R0, R2
        ST R0, [R1]
        RET
